import type { LintFinding } from "../lint/findings.ts";
import type { Change } from "../report.ts";
import type { Trial } from "../scenarios/plan.ts";
import { type Blame, type Played, runFindings } from "../scenarios/play.ts";
import { compareBehaviour } from "./behaviour.ts";
import { blamedElsewhere, excusedSkips } from "./blame.ts";
import type { Sides } from "./declarations.ts";
import { droppedScenarios } from "./dropped-scenarios.ts";
import { lockouts } from "./lockouts.ts";
import { type Observers, playOnBothSides } from "./pairs.ts";
import { gatesNotRun, untestedGates } from "./untested-gates.ts";

interface Compared {
  changes: Change[];
  /** Faults of the change itself. */
  findings: LintFinding[];
  /** What the same runs show on the base. */
  oldRunFindings: LintFinding[];
  /** The head's failures that the change's author is not to blame for. */
  blamed: Map<Trial, Blame>;
  excusedSkips: Set<Trial>;
}

/** Plays the base's scenarios and the built-in calls on both sides, and the head's scenarios on the base. */
export async function compareRuns(sides: Sides, played: Played, observe: Observers): Promise<Compared> {
  // Most changes leave the hooks alone.
  const isQuiet = sides.changedFiles.length === 0 && played.findings.every(({ severity }) => severity !== "error");
  const { pairs, baseTrials, headTrials, before } = await playOnBothSides(sides, played, observe, isQuiet);
  const { changes, findings } = compareBehaviour(pairs, sides);
  return {
    changes,
    findings: [
      ...findings,
      ...lockouts(pairs, sides.head),
      ...untestedGates(pairs, sides),
      ...gatesNotRun(pairs, sides),
      ...droppedScenarios(baseTrials, headTrials, sides),
    ],
    oldRunFindings: isQuiet ? played.findings : runFindings(headTrials, before),
    blamed: blamedElsewhere(pairs, sides),
    excusedSkips: excusedSkips(pairs, sides),
  };
}
