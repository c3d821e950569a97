import type { Behaviour } from "./report.ts";

/** "deny", "would deny", "excepted until 2027-06-30". */
export function behaviourWord({ outcome, guard }: Behaviour): string {
  if (guard?.decision === "excepted") return `excepted until ${guard.expires}`;
  return guard && guard.decision !== "logged" ? guard.decision.replace("-", " ") : outcome;
}
