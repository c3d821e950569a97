import { constants, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import type { Settings } from "./settings.ts";

/** What one call leaves for the next, so that it need not compile the guard and parse the policy again. */
export interface Cache {
  key: string;
  settings?: Settings;
  code?: Buffer;
}

/** A commit cannot foresee a file's inode or change time, so it cannot bring a cache of its own along. */
export function cacheKey(guardFile: string, digest: string): string {
  const { ino, ctimeMs } = statSync(guardFile);
  return `${digest} ${process.version} ${process.arch} ${ino} ${ctimeMs}`;
}

// V8 does not notice damage to compiled code, so the file holds everything twice. That is quicker than a checksum.

export function readCache(file: string, key: string): Cache {
  try {
    // Node takes numeric flags here, though its types do not say so.
    const both = readFileSync(file, { flag: constants.O_NOFOLLOW as unknown as string });
    const one = both.subarray(0, both.length / 2);
    const headerEnd = one.indexOf(0x0a);
    const header = JSON.parse(one.toString("utf8", 0, headerEnd));
    if (header.key === key && one.equals(both.subarray(one.length))) {
      return { ...header, code: one.length > headerEnd + 1 ? one.subarray(headerEnd + 1) : undefined };
    }
  } catch {
    // There is none yet.
  }
  return { key };
}

export function writeCache(file: string, { code = Buffer.of(), ...header }: Cache): void {
  const one = [Buffer.from(`${JSON.stringify(header)}\n`), code];
  try {
    rmSync(file, { force: true });
    writeFileSync(file, Buffer.concat([...one, ...one]), { flag: "wx", mode: 0o600 });
  } catch {
    // The next call does without.
  }
}
