import type { HookRun } from "../../hosts/host.ts";
import type { Behaviour } from "../report.ts";
import { assess } from "../scenarios/assess.ts";
import { isHarmless } from "../scenarios/built-in.ts";
import { noteOf, type Observation } from "../scenarios/observation.ts";
import type { Trial } from "../scenarios/plan.ts";

/** One call on one host, on both sides. */
export interface Pair {
  before: Observation;
  after: Observation;
  /** The trials that send it: the base's, the head's, and the built-in ones. */
  inBase: Trial[];
  inHead: Trial[];
  trial: Trial;
}

export function behaviourOf({ verdict: { outcome }, guard }: Observation): Behaviour {
  return { outcome, guard };
}

/** How firmly a call is stopped. A crash counts for nothing: it blocks on some hosts only, and will be mended. */
export function firmness({ verdict: { outcome }, guard }: Observation): number {
  if (outcome === "deny") return 4;
  if (outcome === "ask") return 3;
  if (guard?.decision === "would-deny") return 2;
  return guard?.decision === "would-ask" ? 1 : 0;
}

/** A deny that the base's own scenarios call wrong is a fault, and mending it weakens nothing. */
export function weakens({ before, after, inBase, trial }: Pair): boolean {
  const written = inBase.filter(({ scenario }) => scenario.origin === "file");
  const isMended = (old: Trial): boolean =>
    old.scenario.expect.outcome === "allow" || (assess(old, before).missed && assess(old, after).status === "passed");
  const wasFault = written.length > 0 ? written.every(isMended) : isHarmless(trial.scenario);
  return firmness(after) < firmness(before) && !wasFault;
}

/** The hooks that stopped the call, or in audit mode would have. */
export function objectors({ verdict }: Observation): HookRun[] {
  const stopped = verdict.runs.filter(({ outcome }) => outcome === "deny" || outcome === "ask");
  return stopped.length > 0 ? stopped : verdict.runs.filter(noteOf);
}

/** Whether only a built-in example sends this call. */
export function isBuiltIn({ inBase, inHead }: Pair): boolean {
  return inBase.length === 0 && inHead.length === 0;
}
