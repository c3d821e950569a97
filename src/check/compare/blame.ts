import { assess } from "../scenarios/assess.ts";
import type { Observation } from "../scenarios/observation.ts";
import type { Trial } from "../scenarios/plan.ts";
import { canonical } from "../scenarios/scenario.ts";
import { culpritOf } from "../scenarios/trace.ts";
import type { Side } from "../side.ts";
import { identityOf } from "./hooks.ts";

export interface Sighting {
  side: Side;
  observation: Observation;
}

/** What a trial demands, whatever its scenario is called and wherever that stands. */
export function demandOf({ key, scenario: { expect, reason } }: Trial): string {
  return canonical([key, expect, reason]);
}

/**
 * Whether a failure on the head is the base's fault. It must go the same way there, and be traced to a hook or a setting
 * that the base has, or else to a demand that the base already made.
 */
export function isPreexisting(trial: Trial, base: Sighting, head: Sighting, demandedBefore: boolean): boolean {
  const [before, after] = [base.observation.verdict, head.observation.verdict];
  if (before.outcome !== after.outcome || !assess(trial, base.observation).missed) return false;
  const [old, now] = [culpritOf(before)?.hook, culpritOf(after)?.hook];
  if (!now) return demandedBefore || (after.runs.length === 0 && base.side.config(trial.host).offSwitches.length > 0);
  if (!old) return demandedBefore;
  // A hook that was renamed or rewritten keeps its old fault. One that was added beside it has a fault of its own.
  const remains = head.side.config(trial.host).hooks.some((hook) => identityOf(hook) === identityOf(old));
  return identityOf(old) === identityOf(now) || !remains;
}
