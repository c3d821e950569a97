import { existsSync, lstatSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { append, moved, uniqueStamp } from "./log-folder.ts";

// Events wait in files of their own until a collector has taken them. A file goes from open to waiting to sending,
// each time by a rename, which only one of several processes can win.
const OPEN = "outbox.open";
const BATCH = /^(outbox-[\w-]+)\.(?:waiting|sending-(\d+))$/;
const BATCH_BYTES = 256 * 1024;
/** No sender lives this long, so its batch is free again. */
const ABANDONED_MS = 60_000;

/** `refused` is about this batch, and `failed` about the collector. */
export type Delivery = "taken" | "refused" | "failed";

export function addToOutbox(folder: string, lines: string): void {
  if (append(join(folder, OPEN), lines) >= BATCH_BYTES) closeBatch(folder);
}

export function waitingBytes(folder: string): number {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => BATCH.test(name)).reduce((sum, name) => sum + lstatSync(join(folder, name)).size, 0);
}

/** Offers each batch, oldest first, until one fails. A batch is removed only once it has been taken. */
export async function drainOutbox(folder: string, deliver: (lines: string[]) => Promise<Delivery>): Promise<void> {
  closeBatch(folder);
  for (const name of readdirSync(folder).sort()) {
    const [, batch, claimedAt = 0] = BATCH.exec(name) ?? [];
    if (!batch || Date.now() - Number(claimedAt) < ABANDONED_MS) continue;
    const claimed = join(folder, `${batch}.sending-${Date.now()}`);
    if (!moved(join(folder, name), claimed) || !lstatSync(claimed).isFile()) continue;
    const content = readFileSync(claimed);
    const delivery = await deliver(content.toString().split("\n"));
    // A call that opened the file just before it was closed may have added a line since.
    if (delivery === "taken" && lstatSync(claimed).size === content.length) rmSync(claimed);
    else moved(claimed, join(folder, `${batch}.waiting`));
    if (delivery === "failed") return;
  }
}

function closeBatch(folder: string): void {
  moved(join(folder, OPEN), join(folder, `outbox-${uniqueStamp()}.waiting`));
}
