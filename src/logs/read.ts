import { createReadStream, existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { parseRecord } from "../guard/record/parse.ts";
import type { AuditRecord } from "../guard/record/record.ts";
import { LOGS_DIR } from "../repo/layout.ts";
import { byText } from "../text/order.ts";
import { messageOf, UserError } from "../text/user-error.ts";

const STDIN = "-";

/** Far past any line that the guard writes. A longer one is skipped without being held in memory. */
const LINE_LIMIT_BYTES = 4 * 1024 * 1024;
const LOG_FILE = /\.(?:jsonl|ndjson)(?:\.\d+)?(?:\.gz)?$/i;
const NEWLINE = 0x0a;

export interface Intake {
  files: number;
  events: number;
  unreadable: number;
  /** As `file:line`. */
  firstUnreadable?: string;
}

/** Each file once, however often it is named. A folder stands for the logs in and below it. */
export function logFiles(paths: string[]): string[] {
  const files = paths.flatMap((path) => {
    if (path === STDIN) return [path];
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) throw new UserError(`${path} does not exist. Name a log file, or a folder that holds some.`);
    return stats.isDirectory() ? logsBelow(path) : [path];
  });
  const identity = (file: string): string => (file !== STDIN && statSync(file).isFile() ? realpathSync(file) : file);
  return [...new Map(files.map((file) => [identity(file), file])).values()];
}

function logsBelow(folder: string): string[] {
  if (existsSync(join(folder, LOGS_DIR))) return logsBelow(join(folder, LOGS_DIR));
  return readdirSync(folder, { withFileTypes: true })
    .sort((a, b) => byText(a.name, b.name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return [".git", "node_modules"].includes(entry.name) ? [] : logsBelow(path);
      return LOG_FILE.test(entry.name) && existsSync(path) ? [path] : [];
    });
}

export async function readLogs(files: string[], take: (record: AuditRecord) => void): Promise<Intake> {
  const intake: Intake = { files: files.length, events: 0, unreadable: 0 };
  for (const file of files) {
    let lineNumber = 0;
    await forEachLine(file, (line) => {
      lineNumber++;
      // Trimming also removes a byte-order mark and a carriage return.
      const text = line.trim();
      const record = parseRecord(text);
      if (record) {
        intake.events++;
        take(record);
      } else if (text !== "") {
        intake.unreadable++;
        intake.firstUnreadable ??= `${file}:${lineNumber}`;
      }
    });
  }
  return intake;
}

/** Cuts bytes, not text: readline is several times slower, and one wide character would widen a whole chunk. */
async function forEachLine(file: string, take: (line: string) => void): Promise<void> {
  let rest: Buffer = Buffer.alloc(0);
  for await (const chunk of chunksOf(file)) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      take(start === 0 ? Buffer.concat([rest, chunk.subarray(0, end)]).toString() : chunk.toString("utf8", start, end));
      start = end + 1;
    }
    if (start > 0) rest = chunk.subarray(start);
    else if (rest.length < LINE_LIMIT_BYTES) rest = Buffer.concat([rest, chunk]);
  }
  take(rest.toString());
}

async function* chunksOf(file: string): AsyncGenerator<Buffer> {
  const source: Readable = file === STDIN ? process.stdin : createReadStream(file, { highWaterMark: 512 * 1024 });
  try {
    // The loop over the last stream meets any error.
    yield* /\.gz$/i.test(file) ? pipeline(source, createGunzip(), () => {}) : source;
  } catch (error) {
    throw new UserError(`${file} could not be read: ${messageOf(error)}`);
  }
}
