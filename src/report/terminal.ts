import { stripVTControlCharacters } from "node:util";
import picocolors from "picocolors";

const { NO_COLOR, FORCE_COLOR = "0", TERM } = process.env;

/** Picocolors alone would also colour a pipe, on Windows or wherever CI is set. */
export const paint = picocolors.createColors(
  !NO_COLOR && (FORCE_COLOR !== "0" || (process.stdout.isTTY === true && TERM !== "dumb")),
);

/** Lines up cells, which may be painted. Pass other people's text through `oneLine` first. */
export function columns(rows: string[][], indent = ""): string[] {
  const width = (cell: string): number => stripVTControlCharacters(cell).length;
  const widths: number[] = [];
  for (const row of rows) for (const [at, cell] of row.entries()) widths[at] = Math.max(widths[at] ?? 0, width(cell));
  return rows.map((row) =>
    (indent + row.map((cell, at) => cell + " ".repeat((widths[at] ?? 0) - width(cell))).join("  ")).trimEnd(),
  );
}

/** One line on stderr that rewrites itself, shown only on a terminal. Call with "" to clear it. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[2K${text.slice(0, (process.stderr.columns || 80) - 1)}`);
}
