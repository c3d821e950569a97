import { joined, type LintFinding } from "../lint/findings.ts";
import type { CheckReport } from "../report.ts";
import { lostDenies } from "../scenarios/lost-denies.ts";
import type { Trial } from "../scenarios/plan.ts";
import { type Played, resultsOf } from "../scenarios/play.ts";
import type { Unchecked } from "../scenarios/unchecked.ts";
import type { Side } from "../side.ts";
import { declarationsBetween, touchesHooks } from "./declarations.ts";
import { sparePreexisting } from "./findings.ts";
import { addedHookCode, changedHookFiles, removedAssignment } from "./hooks.ts";
import { compareRuns } from "./runs.ts";

/** What the head shows by itself. */
interface Seen {
  found: LintFinding[];
  played?: Played;
  probes: Trial[];
  unchecked: Unchecked[];
}

const KEEPS_FROM_RUNNING = ["invalid-scenario-file", "scenario-never-runs"];

/** Holds the head to what the base did, and spares it the faults that the base has too. */
export async function judgeChange(
  base: Side,
  head: Side,
  commit: string,
  { found, played, probes, unchecked }: Seen,
): Promise<Pick<CheckReport, "scenarios" | "findings" | "comparison">> {
  const changedFiles = changedHookFiles(base, head);
  const sides = { base, head, declarations: declarationsBetween(base, head), changedFiles };
  const observe = base.observe && head.observe && { base: base.observe, head: head.observe };
  const compared = played && observe && (await compareRuns(sides, played, observe));
  const hasLost = found.some(({ rule }) => ["deny-lost", "deny-not-seen", "gate-silent"].includes(rule));
  const lostBefore = observe && hasLost ? await lostDenies(probes, base, observe.base) : [];
  const old = joined(joined(base.findings, compared?.oldRunFindings), lostBefore);
  // That scenarios cannot run is an old fault like any other, until a change needs them.
  const excused = touchesHooks(sides)
    ? old.filter(({ rule }) => !KEEPS_FROM_RUNNING.includes(rule))
    : [...old, ...unchecked.filter(({ lasts }) => lasts).map(({ finding }) => finding)];
  return {
    scenarios: played ? resultsOf(played, head, compared?.blamed) : [],
    findings: [
      ...(compared?.findings ?? []),
      ...sparePreexisting(found, excused, head.tree),
      ...removedAssignment(base, head),
      ...addedHookCode(base, head),
    ],
    comparison: { base: commit, declarations: sides.declarations, changes: compared?.changes ?? [] },
  };
}
