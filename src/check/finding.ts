import type { Problem } from "../text/place.ts";

export type Severity = "error" | "warning" | "note";

export interface Finding extends Problem {
  /** A stable kebab-case id, and an anchor in docs/rules.md. */
  rule: string;
  severity: Severity;
}
