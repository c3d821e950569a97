import { assess } from "../scenarios/assess.ts";
import type { Trial } from "../scenarios/plan.ts";
import type { Blame } from "../scenarios/play.ts";
import { canonical } from "../scenarios/scenario.ts";
import { culpritOf } from "../scenarios/trace.ts";
import { isMetInPart } from "../scenarios/unchecked.ts";
import { isManaged, isOrgsChange, newWhy, type Sides } from "./declarations.ts";
import { identityOf } from "./hooks.ts";
import { objectors, type Pair } from "./weakening.ts";

/** The head's failures that are not the doing of the change's author. */
export function blamedElsewhere(pairs: Pair[], sides: Sides): Map<Trial, Blame> {
  const blamed = new Map<Trial, Blame>();
  for (const pair of pairs) {
    for (const trial of pair.inHead) {
      const blame = assess(trial, pair.after).status === "failed" && blameFor(trial, pair, sides);
      if (blame) blamed.set(trial, blame);
    }
  }
  return blamed;
}

/** The head's runs that may be skipped: the base had to skip them too, or they expect no objection and a `why` is given. */
export function excusedSkips(pairs: Pair[], sides: Sides): Set<Trial> {
  const hasWhy = newWhy(sides) !== undefined;
  const isOld = (trial: Trial, pair: Pair): boolean =>
    pair.before.verdict.outcome === "skipped" &&
    (isMetInPart(trial, pair.after.verdict) || !isMetInPart(trial, pair.before.verdict)) &&
    (trial.scenario.origin === "default" || baseDemands(trial, pair));
  return new Set(
    pairs.flatMap((pair) =>
      pair.inHead.filter((trial) => isOld(trial, pair) || (hasWhy && trial.scenario.expect.outcome === "allow")),
    ),
  );
}

function baseDemands(trial: Trial, { inBase }: Pair): boolean {
  const demandOf = ({ scenario }: Trial): string => canonical([scenario.expect, scenario.reason]);
  return inBase.some((old) => old.required && demandOf(old) === demandOf(trial));
}

function blameFor(trial: Trial, pair: Pair, sides: Sides): Blame | undefined {
  const wasDemanded = baseDemands(trial, pair);
  const isOrgs = isManaged(trial.scenario.place?.file ?? "", sides.head);
  const hadPassed = pair.inBase.some((old) => old.scenario.origin === "file" && !assess(old, pair.before).missed);
  // Whoever changes a scenario that passed answers for it, unless it is the org's.
  if (hadPassed && !wasDemanded && !isOrgs) return undefined;
  if (isPreexisting(trial, pair, sides, wasDemanded)) return "base";
  return wasDemanded && !isOrgs && followsFromBaseline(pair, sides) ? "org" : undefined;
}

/** It must go the same way on the base, and be traced to a hook or a setting there, or to a demand made there. */
function isPreexisting(trial: Trial, { before, after }: Pair, { base, head }: Sides, wasDemanded: boolean): boolean {
  if (before.verdict.outcome !== after.verdict.outcome || !assess(trial, before).missed) return false;
  const [old, now] = [culpritOf(before.verdict)?.hook, culpritOf(after.verdict)?.hook];
  if (!now) return wasDemanded || (after.verdict.runs.length === 0 && base.config(trial.host).offSwitches.length > 0);
  if (!old) return wasDemanded;
  // A hook that was renamed or rewritten keeps its old fault. One that was added beside it has a fault of its own.
  const remains = head.config(trial.host).hooks.some((hook) => identityOf(hook) === identityOf(old));
  return identityOf(old) === identityOf(now) || !remains;
}

/** A team's scenario must not hold up a promotion or a rollback, whose pull request cannot edit it. */
function followsFromBaseline({ before, after }: Pair, sides: Sides): boolean {
  const managed = [
    ...objectors(before).map(({ hook }) => isManaged(hook.place.file, sides.base)),
    ...objectors(after).map(({ hook }) => isManaged(hook.place.file, sides.head)),
  ];
  const isBroken = ["crash", "timeout"].includes(after.verdict.outcome);
  return isOrgsChange(sides) && !isBroken && managed.length > 0 && managed.every(Boolean);
}
