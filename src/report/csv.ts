import { type Options, stringify } from "csv-stringify/sync";
import { oneLine } from "../text/words.ts";

/** A header and a line for each row. No cell is a formula to a spreadsheet, or an escape to a terminal. */
export function csv(columns: Options["columns"], rows: object[]): string {
  return stringify(rows, { columns, header: true, escape_formulas: true, cast: { string: asText, boolean: String } });
}

/** In much of Europe a spreadsheet starts a new cell after a semicolon, even between quotes. */
function asText(cell: string): string {
  return oneLine(cell).replace(/([;\t][ "]{0,20})(?=[=+@-])/g, "$1'");
}
