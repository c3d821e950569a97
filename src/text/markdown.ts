import { oneLine, visible } from "./words.ts";

/** GitHub refuses an issue, pull request or check text past 65,535 characters. */
export const BODY_LIMIT = 60_000;

/** Someone's text, kept as text: it makes no markup, link, mention or issue reference. */
export function plain(text: string): string {
  return (
    oneLine(text)
      .replace(/[\\`*_[\]<>|~&!$#]|^[-+=]|(?<=^\d+)[.)]/g, "\\$&")
      // GitHub finds mentions, references and links after it has undone escapes, so these need a word joiner.
      .replace(/@|#(?=\d)|\bGH-(?=\d)|:(?=\/\/|\w)|\bwww(?=\.)/gi, "$&\u2060")
  );
}

export function code(text: string): string {
  const line = oneLine(text) || " ";
  const fence = fenceFor(line, 1);
  return fence.length > 1 ? `${fence} ${line} ${fence}` : `${fence}${line}${fence}`;
}

export function codeBlock(text: string, language = "text"): string {
  const fence = fenceFor(text, 3);
  return `${fence}${language}\n${visible(text).trimEnd()}\n${fence}`;
}

function fenceFor(text: string, least: number): string {
  return "`".repeat((text.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length + 1), least));
}

/** A table's lines. Cells are Markdown already. */
export function table(header: string[], rows: string[][]): string[] {
  const line = (cells: string[]): string => `| ${cells.map((cell) => cell.replace(/(?<!\\)\|/g, "\\|")).join(" | ")} |`;
  return [header, header.map(() => "---"), ...rows].map(line);
}

/** As many whole pieces as fit in `bytes`, one to a line, then what `more` says of those left out. */
export function fitted(pieces: string[], bytes: number, more: (leftOut: number) => string): string {
  let room = bytes - Buffer.byteLength(more(pieces.length)) - 2;
  const kept = pieces.findIndex((piece) => {
    room -= Buffer.byteLength(piece) + 1;
    return room < 0;
  });
  return kept < 0 ? pieces.join("\n") : [...pieces.slice(0, kept), "", more(pieces.length - kept)].join("\n");
}

/** A link, or the text alone when there is no web address. */
export function link(text: string, url: string): string {
  return /^https?:\/\//.test(url)
    ? `[${plain(text)}](<${url.replace(/[\s<>\\|]/g, encodeURIComponent)}>)`
    : plain(text);
}
