import type { ScenarioResult, Status } from "../../check/report.ts";

export const WORST_FIRST: Status[] = ["failed", "warned", "skipped", "passed"];

export function worst(results: [ScenarioResult, ...ScenarioResult[]]): ScenarioResult {
  return results.reduce((a, b) => (WORST_FIRST.indexOf(b.status) < WORST_FIRST.indexOf(a.status) ? b : a));
}
