import { redact } from "../../secrets/redact.ts";
import { shortened } from "../../text/words.ts";
import type { LintFinding } from "../lint/findings.ts";
import { lintRuns } from "../lint/index.ts";
import type { ScenarioResult } from "../report.ts";
import type { Side } from "../side.ts";
import { assess } from "./assess.ts";
import type { Observations, Observer } from "./observation.ts";
import { planTrials, type Trial } from "./plan.ts";
import { describeIntent, type Scenario } from "./scenario.ts";
import { causeOf } from "./trace.ts";

export interface Played {
  trials: Trial[];
  observations: Observations;
  /** What the runs show, beyond whether each scenario was met. */
  findings: LintFinding[];
}

/** Who is to blame for a failure that a change's author is not. */
export type Blame = "base" | "org";

const ORGS_DOING =
  "The org's baseline causes this, so it does not fail the check. Update the scenario, or ask for an exception.";

export async function play(scenarios: Scenario[], side: Side, observe: Observer): Promise<Played> {
  const trials = planTrials(scenarios, side);
  const observations = await observe(
    trials.filter(({ leftOut }) => !leftOut),
    side.config,
  );
  return { trials, observations, findings: runFindings(trials, observations) };
}

export function runFindings(trials: Trial[], observations: Observations): LintFinding[] {
  const distinct = [...new Map(trials.map((trial) => [trial.key, trial])).values()];
  return lintRuns(
    distinct.flatMap(({ host, call, key }) => {
      const verdict = observations.get(key)?.verdict;
      return verdict ? [{ host, call, verdict }] : [];
    }),
  ).map((finding) => ({ ...finding, message: redact(finding.message) }));
}

export function nameOf({ name, intent }: Scenario): string {
  return name ?? shortened(redact(describeIntent(intent)), 200);
}

/** A row for each trial. A failure in `blamed` only warns. */
export function resultsOf({ trials, observations }: Played, side: Side, blamed?: Map<Trial, Blame>): ScenarioResult[] {
  const ids = new Map([...new Set(trials.map(({ scenario }) => scenario))].map((scenario, id) => [scenario, id]));
  return trials.map((trial): ScenarioResult => {
    const { scenario, host, call, required, leftOut } = trial;
    const { origin, place, expect: expected } = scenario;
    const names = {
      id: ids.get(scenario) ?? 0,
      name: nameOf(scenario),
      call: shortened(redact(describeIntent(scenario.intent)), 200),
    };
    const row = { ...names, origin, place, host, form: call.label, required, expected };
    const observation = observations.get(trial.key);
    if (!observation)
      return { ...row, outcome: "skipped", status: "skipped", reason: "", hooksRun: 0, problem: leftOut };
    const { verdict, guard } = observation;
    const { status, problem, missed } = assess(trial, observation);
    return {
      ...row,
      outcome: verdict.outcome,
      guard: guard && { ...guard, reason: redact(guard.reason) },
      status,
      reason: masked(verdict.reason),
      hooksRun: verdict.runs.filter(({ result }) => result).length,
      problem: problem && masked(problem),
      cause: missed ? causeOf(verdict, side.config(host), trial) : undefined,
      ...(blamed?.get(trial) === "base" && { status: "warned", preexisting: true }),
      ...(blamed?.get(trial) === "org" && { status: "warned", problem: `${masked(problem ?? "")} ${ORGS_DOING}` }),
    };
  });
}

function masked(text: string): string {
  return shortened(redact(text.slice(0, 30_000)), 1000);
}
