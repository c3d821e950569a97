import {
  closeSync,
  constants,
  fchmodSync,
  fstatSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readSync,
  renameSync,
  rmSync,
  writeSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { HOOKS_DIR, LOGS_DIR } from "../../repo/layout.ts";
import { UserError } from "../../text/user-error.ts";

export const LOG_NAME = "audit.jsonl";
export const LOG_LIMITS = { fileBytes: 10 * 1024 * 1024, keptBytes: 200 * 1024 * 1024 };

const ROTATED = /^audit-\d{8}T\d{9}Z-\d+\.jsonl$/;

/** Makes the log's folder, private and ignored by git. A commit could hold a symlink there, so none is followed. */
export function openLogFolder(root: string): string {
  for (const path of [dirname(HOOKS_DIR), HOOKS_DIR, LOGS_DIR]) {
    const stats = lstatSync(join(root, path), { throwIfNoEntry: false });
    if (!stats) mkdirSync(join(root, path), { recursive: true, mode: path === LOGS_DIR ? 0o700 : 0o777 });
    else if (!stats.isDirectory()) throw new UserError(`${path} is a link or a file. Make it a plain folder.`);
  }
  const folder = join(root, LOGS_DIR);
  const ignoreFile = join(folder, ".gitignore");
  const found = lstatSync(ignoreFile, { throwIfNoEntry: false });
  if (!found?.isFile() || found.size === 0) append(ignoreFile, "*\n");
  return folder;
}

export function appendToLog(folder: string, lines: string): void {
  const log = join(folder, LOG_NAME);
  if (append(log, lines) < LOG_LIMITS.fileBytes) return;
  // Each process picks a name of its own, so two that rotate at once overwrite nothing.
  if (moved(log, join(folder, `audit-${uniqueStamp()}.jsonl`))) removeOldest(folder);
}

/** Adds lines in one write, which parallel calls cannot interleave, and gives the file's size. */
export function append(path: string, lines: string): number {
  const { O_RDWR, O_APPEND, O_CREAT, O_NOFOLLOW = 0 } = constants;
  const found = lstatSync(path, { throwIfNoEntry: false });
  if (found && (!found.isFile() || found.nlink > 1)) throw new UserError(`${path} is not a plain file. Remove it.`);
  const file = openSync(path, O_RDWR | O_APPEND | O_CREAT | O_NOFOLLOW, 0o600);
  try {
    const { size, mode } = fstatSync(file);
    if (mode & 0o077 && process.platform !== "win32") fchmodSync(file, 0o600);
    return size + writeSync(file, endsMidLine(file, size) ? `\n${lines}` : lines);
  } finally {
    closeSync(file);
  }
}

/** A full disk leaves a line cut off, which must not take the next one with it. */
function endsMidLine(file: number, size: number): boolean {
  const last = Buffer.allocUnsafe(1);
  return size > 0 && readSync(file, last, 0, 1, size - 1) === 1 && last[0] !== 0x0a;
}

/** False when another process moved it first. */
export function moved(from: string, to: string): boolean {
  try {
    renameSync(from, to);
    return true;
  } catch {
    return false;
  }
}

/** Sorts by time. */
export function uniqueStamp(): string {
  return `${new Date().toISOString().replace(/[-:.]/g, "")}-${process.pid}`;
}

function removeOldest(folder: string): void {
  let bytes = 0;
  for (const name of readdirSync(folder)
    .filter((file) => ROTATED.test(file))
    .sort()
    .reverse()) {
    bytes += lstatSync(join(folder, name), { throwIfNoEntry: false })?.size ?? 0;
    if (bytes > LOG_LIMITS.keptBytes) rmSync(join(folder, name), { force: true });
  }
}
