import { writeSync } from "node:fs";
import { redact } from "../secrets/redact.ts";

// The first use of `process.stdout` or `console` takes as long as judging a call.

export function print(answer: string): void {
  writeSync(1, `${answer}\n`);
}

export function printAside(text: string): void {
  try {
    writeSync(2, text);
  } catch {
    // Nobody is reading.
  }
}

export function warn(message: string): void {
  printAside(`hooksteward: ${redact(message)}\n`);
}
