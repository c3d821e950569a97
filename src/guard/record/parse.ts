import type { AuditRecord } from "./record.ts";

/** The record on a line, or nothing for a line that is cut off or not the guard's. */
export function parseRecord(line: string): AuditRecord | undefined {
  // A thrown error costs far more than a look at the line's end.
  if (!line.endsWith("}")) return undefined;
  try {
    const record = JSON.parse(line);
    const isOurs = record.version === 1 && typeof record.event === "string" && typeof record.repo === "string";
    return isOurs && typeof record.time === "string" && /^\d{4}-\d\d-\d\dT/.test(record.time) ? record : undefined;
  } catch {
    return undefined;
  }
}
