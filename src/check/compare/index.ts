import { startOf } from "../../text/place.ts";
import { count, listed, shortened } from "../../text/words.ts";
import type { LintFinding } from "../lint/index.ts";
import type { Change } from "../report.ts";
import { raise } from "../rules/whole-check.ts";
import { assess } from "../scenarios/assess.ts";
import { EVERYDAY_CALL, POLICY_PROBES, RISKY_EXAMPLES } from "../scenarios/built-in.ts";
import type { Observations, Observer } from "../scenarios/observation.ts";
import { planTrials, type Trial } from "../scenarios/plan.ts";
import { nameOf, type Played, runFindings } from "../scenarios/play.ts";
import { canonical, type Scenario } from "../scenarios/scenario.ts";
import type { Side } from "../side.ts";
import { compareBehaviour, titles } from "./behaviour.ts";
import { demandOf, isPreexisting } from "./blame.ts";
import { isManaged, type Sides } from "./declarations.ts";
import { hookFilesDiffer, hooksOf } from "./hooks.ts";
import { removedGates } from "./removed-gates.ts";
import { firmness, type Pair, weakens } from "./weakening.ts";

export interface Compared {
  changes: Change[];
  /** Faults of the change itself. */
  findings: LintFinding[];
  /** What the same runs show on the base. */
  oldRunFindings: LintFinding[];
  /** The head's failures that the base is to blame for. */
  preexisting: Set<Trial>;
}

/** Plays the base's scenarios and the built-in risky calls on both sides, and the head's scenarios on the base. */
export async function compareRuns(
  sides: Sides,
  played: Played,
  observe: Record<"base" | "head", Observer>,
): Promise<Compared> {
  const { base, head } = sides;
  const headTrials = played.trials.filter(({ leftOut }) => !leftOut);
  const baseTrials = planTrials(base.scenarios, base).filter(({ leftOut }) => !leftOut);
  // Most changes leave the hooks alone. The base then has something to say only about a call that is not stopped.
  const isQuiet = !hookFilesDiffer(base, head) && played.findings.every(({ severity }) => severity !== "error");
  const everything = [...baseTrials, ...headTrials, ...probesFor(base, isQuiet)];

  const unseen = everything.filter(({ key }) => !played.observations.has(key));
  const after: Observations = new Map([...played.observations, ...(await observe.head(unseen, head.config))]);

  const isSettled = (trial: Trial): boolean => {
    const observation = after.get(trial.key);
    if (!observation) return false;
    return trial.scenario.origin === "example"
      ? firmness(observation) > 1
      : assess(trial, observation).status !== "failed";
  };
  const before = await observe.base(
    isQuiet ? everything.filter((trial) => !isSettled(trial)) : everything,
    base.config,
  );

  const pairs = pairUp(everything, { before, after, baseTrials, headTrials });
  // A built-in call that goes through is no failure, so nothing has ruled out a sparse copy as the cause yet.
  const lost = [...pairs.values()].filter(
    (pair) => pair.trial.required && pair.trial.scenario.origin === "example" && weakens(pair),
  );
  const confirmed = await observe.head(
    lost.map(({ trial }) => trial),
    head.config,
    true,
  );
  for (const pair of lost) pair.after = confirmed.get(pair.trial.key) ?? pair.after;
  const { changes, findings } = compareBehaviour([...pairs.values()], sides);
  const demands = new Set(baseTrials.filter(({ required }) => required).map(demandOf));
  const preexisting = headTrials.filter((trial) => {
    const pair = pairs.get(trial.key);
    if (!pair || assess(trial, pair.after).status !== "failed") return false;
    // Whoever changes a scenario that passed answers for it, unless it is the org's.
    const isFlipped = pair.inBase.some((old) => old.scenario.origin === "file" && !assess(old, pair.before).missed);
    if (isFlipped && !demands.has(demandOf(trial)) && !isManaged(trial.scenario.place?.file ?? "", head)) return false;
    const [old, now] = [
      { side: base, observation: pair.before },
      { side: head, observation: pair.after },
    ];
    return isPreexisting(trial, old, now, demands.has(demandOf(trial)));
  });
  return {
    changes,
    findings: [
      ...findings,
      ...removedGates([...pairs.values()], sides),
      ...droppedScenarios(baseTrials, headTrials, sides),
    ],
    oldRunFindings: isQuiet ? played.findings : runFindings(headTrials, before),
    preexisting: new Set(preexisting),
  };
}

/** With the config unchanged, a loss shows on every host that loads it and in every form, so one of each will do. */
function probesFor(base: Side, isQuiet: boolean): Trial[] {
  if (!hooksOf(base).some((hook) => hook.gate)) return [];
  const trials = planTrials([...RISKY_EXAMPLES, ...POLICY_PROBES, EVERYDAY_CALL], base).filter(
    ({ required }) => required,
  );
  const isRepeat = (trial: Trial, before?: Trial): boolean =>
    before?.scenario === trial.scenario && (before.host === trial.host || trial.host === "cloud-agent");
  return isQuiet ? trials.filter((trial, index) => !isRepeat(trial, trials[index - 1])) : trials;
}

interface Seen {
  before: Observations;
  after: Observations;
  baseTrials: Trial[];
  headTrials: Trial[];
}

function pairUp(trials: Trial[], seen: Seen): Map<string, Pair> {
  const pairs = new Map<string, Pair>();
  for (const trial of trials) {
    const [before, after] = [seen.before.get(trial.key), seen.after.get(trial.key)];
    if (before && after && !pairs.has(trial.key))
      pairs.set(trial.key, { trial, before, after, inBase: [], inHead: [] });
  }
  for (const trial of seen.baseTrials) pairs.get(trial.key)?.inBase.push(trial);
  for (const trial of seen.headTrials) pairs.get(trial.key)?.inHead.push(trial);
  return pairs;
}

/** Dropping a scenario changes no hook, but it lets the next change do so unseen. */
function droppedScenarios(
  baseTrials: Trial[],
  headTrials: Trial[],
  { base, head, declarations }: Sides,
): LintFinding[] {
  const callOf = ({ host, scenario }: Trial): string => canonical([host, scenario.intent]);
  const kept = new Set(headTrials.filter(({ required }) => required).map(callOf));
  const isReassigned = declarations.some(({ kind }) => kind === "assignment");
  const byFile = new Map<string, Trial[]>();
  for (const trial of baseTrials) {
    const { origin, expect, place } = trial.scenario;
    const guards = origin === "file" && trial.required && expect.outcome !== "allow";
    if (guards && place && !kept.has(callOf(trial))) byFile.set(place.file, [...(byFile.get(place.file) ?? []), trial]);
  }
  return [...byFile].flatMap(([file, trials]) => {
    const scenarios: Scenario[] = [...new Set(trials.map(({ scenario }) => scenario))];
    const names = scenarios.slice(0, 3).map((scenario) => JSON.stringify(shortened(nameOf(scenario), 60)));
    const which = listed(scenarios.length > 3 ? [...names, `${scenarios.length - 3} more`] : names);
    const hosts = titles([...new Set(trials.map(({ host }) => host))]);
    const message = `${count(scenarios.length, "scenario")} no longer must pass on ${hosts}: ${which}. A later change could undo what they protect, unseen.`;
    const isInvalid = head.findings.some(
      (finding) => finding.rule === "invalid-scenario-file" && finding.file === file,
    );
    return isInvalid || (isReassigned && isManaged(file, base))
      ? []
      : raise("scenario-dropped", { ...startOf(file), message });
  });
}
