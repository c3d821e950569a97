import { chmodSync, existsSync, mkdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { messageOf, UserError } from "../text/user-error.ts";

/**
 * Writes by a rename, so that neither a running agent nor a full disk meets half a file, and no hard link carries the
 * change elsewhere. An existing file keeps its mode, and gains execute bits if asked.
 */
export function replaceFile(path: string, content: string | Buffer, makeExecutable = false): void {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    mkdirSync(dirname(path), { recursive: true });
    const mode = statSync(path, { throwIfNoEntry: false })?.mode;
    writeFileSync(draft, content, { flag: "wx", mode });
    if (mode !== undefined) chmodSync(draft, makeExecutable ? mode | ((mode & 0o444) >> 2) : mode);
    renameSync(draft, path);
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    throw new UserError(`${path} could not be written: ${messageOf(error)}`);
  }
}
