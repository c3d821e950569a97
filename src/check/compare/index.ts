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
  /** Those of `found` that the probes showed. */
  lost: LintFinding[];
  unchecked: Unchecked[];
}

const KEEPS_FROM_RUNNING = ["invalid-scenario-file", "scenario-never-runs"];

/** Holds the head to what the base did, and spares it the faults that the base has too. */
export async function judgeChange(
  base: Side,
  head: Side,
  commit: string,
  { found, played, probes, lost, unchecked }: Seen,
): Promise<Pick<CheckReport, "scenarios" | "findings" | "comparison">> {
  const changedFiles = changedHookFiles(base, head);
  const sides = { base, head, declarations: declarationsBetween(base, head), changedFiles };
  const observe = base.observe && head.observe && { base: base.observe, head: head.observe };
  const compared = played && observe && (await compareRuns(sides, played, observe));
  const isTouched = touchesHooks(sides);

  async function lostBefore(): Promise<LintFinding[]> {
    // The App's pull request cannot mend a gate, and the guard or the off switch that it removes may have hidden the fault.
    if (!observe || lost.length === 0 || (changedFiles.length > 0 && !isTouched)) return lost;
    return lostDenies(probes, base, observe.base, { evenIfBlocked: true });
  }

  const old = joined(joined(base.findings, compared?.oldRunFindings), await lostBefore());
  const oldSkips = unchecked.filter(
    ({ lasts, trials }) => lasts && (!isTouched || trials.every((trial) => compared?.excusedSkips.has(trial))),
  );
  // An unreadable scenario is an old fault like any other, until a change needs it.
  const excused = [
    ...old.filter(({ rule }) => !(isTouched && KEEPS_FROM_RUNNING.includes(rule))),
    ...oldSkips.map(({ finding }) => finding),
  ];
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
