import { EVENTS, type GuardEvent } from "../invocation.ts";
import { type AuditRecord, DECISIONS, type Decision } from "./record.ts";

/** The record on a line, or nothing for a line that is cut off or not the guard's. */
export function parseRecord(line: string): AuditRecord | undefined {
  // A thrown error costs far more than a look at the line's ends.
  if (!line.startsWith("{") || !line.endsWith("}")) return undefined;
  try {
    const record = JSON.parse(line);
    return isRecord(record) ? record : undefined;
  } catch {
    return undefined;
  }
}

/** Written out, since a schema would take longer than parsing the line. */
function isRecord(fields: Record<string, unknown>): boolean {
  const { version, time, event, repo, rule, reason, tool, command, cwd, root, home, reads, writes, deletes } = fields;
  return (
    version === 1 &&
    (event === "policyDeny" || EVENTS.includes(event as GuardEvent)) &&
    typeof repo === "string" &&
    typeof time === "string" &&
    /^\d{4}-\d\d-\d\dT/.test(time) &&
    (event !== "preToolUse" || DECISIONS.includes(fields.decision as Decision)) &&
    [rule, reason, tool, command, cwd, root, home].every((field) => field === undefined || typeof field === "string") &&
    [reads, writes, deletes].every(
      (list) => list === undefined || (Array.isArray(list) && list.every((path) => typeof path === "string")),
    )
  );
}
