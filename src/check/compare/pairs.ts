import { isGuard } from "../guard-hook.ts";
import { assess } from "../scenarios/assess.ts";
import { DEFAULT_CALLS, EVERYDAY_CALL, POLICY_PROBES, RISKY_EXAMPLES } from "../scenarios/built-in.ts";
import type { Observations, Observer } from "../scenarios/observation.ts";
import { oneOfEach, planTrials, type Trial } from "../scenarios/plan.ts";
import type { Played } from "../scenarios/play.ts";
import { callsFor, gatePhrases, unscriptedGates } from "../scenarios/probes.ts";
import type { Scenario } from "../scenarios/scenario.ts";
import type { Side } from "../side.ts";
import type { Sides } from "./declarations.ts";
import { hooksOf } from "./hooks.ts";
import { firmness, type Pair, weakens } from "./weakening.ts";

const OWN_RULES = { edited: 100, kept: 20 };

export type Observers = Record<"base" | "head", Observer>;

interface BothSides {
  pairs: Pair[];
  baseTrials: Trial[];
  headTrials: Trial[];
  before: Observations;
}

/** `isQuiet`: no hook file differs, so only a file that a gate loads can make a difference, and few runs will show it. */
export async function playOnBothSides(
  { base, head }: Sides,
  played: Played,
  observe: Observers,
  isQuiet: boolean,
): Promise<BothSides> {
  const headTrials = played.trials.filter(({ leftOut }) => !leftOut);
  const baseTrials = planTrials(base.scenarios, base).filter(({ leftOut }) => !leftOut);
  const written = [...baseTrials, ...headTrials];
  const risky = builtInTrials([...RISKY_EXAMPLES, ...POLICY_PROBES, ...ownRules(base, head, isQuiet)], base, isQuiet);
  const harmless = builtInTrials(isQuiet ? [EVERYDAY_CALL] : DEFAULT_CALLS, head, isQuiet);

  const onHead = await observe.head([...written, ...harmless], head.config);
  const hasFailed = (trial: Trial): boolean => {
    const observation = onHead.get(trial.key);
    return observation !== undefined && assess(trial, observation).status === "failed";
  };
  const before = await observe.base(
    [...(isQuiet ? written.filter(hasFailed) : written), ...harmless, ...risky],
    base.config,
  );
  const wasStopped = ({ key }: Trial): boolean => {
    const observation = before.get(key);
    return observation !== undefined && firmness(observation) > 0;
  };
  const after = new Map([...onHead, ...(await observe.head(isQuiet ? risky.filter(wasStopped) : risky, head.config))]);

  const pairs = new Map<string, Pair>();
  for (const trial of [...written, ...risky, ...harmless]) {
    const [old, now] = [before.get(trial.key), after.get(trial.key)];
    if (old && now && !pairs.has(trial.key))
      pairs.set(trial.key, { trial, before: old, after: now, inBase: [], inHead: [] });
  }
  for (const trial of baseTrials) pairs.get(trial.key)?.inBase.push(trial);
  for (const trial of headTrials) pairs.get(trial.key)?.inHead.push(trial);

  // A built-in call that goes through is no failure, so nothing has ruled out a sparse copy as the cause yet.
  const lost = [...pairs.values()].filter((pair) => pair.trial.scenario.origin === "example" && weakens(pair));
  const lostTrials = lost.map(({ trial }) => trial);
  const confirmed = await observe.head(lostTrials, head.config, true);
  for (const pair of lost) pair.after = confirmed.get(pair.trial.key) ?? pair.after;
  return { pairs: [...pairs.values()], baseTrials, headTrials, before };
}

function builtInTrials(scenarios: Scenario[], side: Side, isQuiet: boolean): Trial[] {
  // The guard loads nothing but hook files.
  if (!hooksOf(side).some((hook) => hook.gate && !(isQuiet && isGuard(hook)))) return [];
  const trials = planTrials(scenarios, side).filter(({ required }) => required);
  // With the config unchanged, a loss shows on every host that loads it and in every form, so one of each will do.
  return isQuiet ? oneOfEach(trials) : trials;
}

/** With no scenarios, only a gate's own text tells what it stops. What goes may be a rule, and what comes an exception. */
function ownRules(base: Side, head: Side, isQuiet: boolean): Scenario[] {
  if (unscriptedGates(base).length === 0) return [];
  const [before, after] = [new Set(gatePhrases(base)), new Set(gatePhrases({ ...head, scenarios: [] }))];
  const isKept = (phrase: string): boolean => before.has(phrase) && after.has(phrase);
  const edited = callsFor([...before, ...after].filter((phrase) => !isKept(phrase)));
  const kept = isQuiet ? [] : callsFor([...before].filter(isKept));
  return [...edited.slice(0, OWN_RULES.edited), ...kept.slice(0, OWN_RULES.kept)];
}
