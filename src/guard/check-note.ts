/**
 * Set while `check` or `try` runs a hook. The guard then forwards no event, and notes on stderr what its answer leaves
 * out. The answer itself never depends on it.
 */
export const CHECK_VARIABLE = "HOOKSTEWARD_CHECK";

/** A rule matched, yet the call goes through. */
export type CheckNote = { rule: string; reason: string } & (
  | { decision: "would-deny" | "would-ask" | "logged" }
  | { decision: "excepted"; expires: string }
);

const PREFIX = "hooksteward-note: ";

export function formatCheckNote(note: CheckNote): string {
  return `${PREFIX}${JSON.stringify(note)}\n`;
}

export function findCheckNote(stderr: string): CheckNote | undefined {
  const line = stderr.split("\n").find((candidate) => candidate.startsWith(PREFIX));
  try {
    const note = line === undefined ? undefined : JSON.parse(line.slice(PREFIX.length));
    return [note?.decision, note?.rule, note?.reason].every((field) => typeof field === "string") ? note : undefined;
  } catch {
    return undefined;
  }
}
