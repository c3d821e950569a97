import { isUtf8 } from "node:buffer";
import { lstatSync, readFileSync, writeFileSync } from "node:fs";

const MAX_FILE_BYTES = 256 * 1024;

/** Turns absolute paths into the original repo into the same paths in a copy, so that hooks cannot reach it by them. */
interface Relocator {
  text(text: string): string;
  /** Rewrites a text file of the copy, such as a script. */
  file(path: string): void;
}

/** `folders` are the names that the original goes by. The copy's `root` lies below `place`. */
export function relocator(folders: string[], place: string, root: string): Relocator {
  const escaped = folders.map((folder) => folder.replace(/[^\w/]/g, "\\$&"));
  // After a word or a variable, as in "$ROOT"/src, the same letters are the end of another path.
  const original = new RegExp(`(?<![\\w.~/})-]|[})]["']|\\$\\w+["'])(?:${escaped.join("|")})(?![\\w.-])`, "g");
  // The copy itself may lie below the original, as when that is the temporary folder.
  const text = (written: string): string =>
    written.replace(original, (found, at) => (written.startsWith(place, at) ? found : root));
  // In a script, "/app" or "/src" is as often a part of a path as the repo's own.
  const distinct = folders.filter((folder) => folder.split(/[/\\]/).length > 2);

  return {
    text,
    file(path) {
      const stats = lstatSync(path, { throwIfNoEntry: false });
      if (!stats?.isFile() || stats.size > MAX_FILE_BYTES) return;
      const bytes = readFileSync(path);
      if (distinct.some((folder) => bytes.includes(folder)) && isUtf8(bytes)) writeFileSync(path, text(String(bytes)));
    },
  };
}
