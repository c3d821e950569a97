import { groupBy } from "../../text/group-by.ts";
import { startOf } from "../../text/place.ts";
import { count, listed, shortened } from "../../text/words.ts";
import type { LintFinding } from "../lint/findings.ts";
import { raise } from "../rules/whole-check.ts";
import type { Trial } from "../scenarios/plan.ts";
import { nameOf } from "../scenarios/play.ts";
import { canonical } from "../scenarios/scenario.ts";
import { isManaged, isOrgsChange, type Sides } from "./declarations.ts";

/** Dropping a scenario changes no hook, but it lets the next change do so unseen. */
export function droppedScenarios(baseTrials: Trial[], headTrials: Trial[], sides: Sides): LintFinding[] {
  const callOf = ({ host, scenario }: Trial): string => canonical([host, scenario.intent]);
  const fileOf = ({ scenario }: Trial): string => scenario.place?.file ?? "";
  const kept = new Set(headTrials.filter(({ required }) => required).map(callOf));
  const dropped = baseTrials.filter((trial) => {
    const { origin, expect } = trial.scenario;
    return origin === "file" && trial.required && expect.outcome !== "allow" && !kept.has(callOf(trial));
  });
  return groupBy(dropped, fileOf).flatMap((trials) => {
    const file = fileOf(trials[0]);
    const isInvalid = sides.head.findings.some((each) => each.rule === "invalid-scenario-file" && each.file === file);
    if (isInvalid || (isOrgsChange(sides) && isManaged(file, sides.base))) return [];
    const scenarios = [...new Set(trials.map(({ scenario }) => scenario))];
    const names = scenarios.slice(0, 3).map((scenario) => JSON.stringify(shortened(nameOf(scenario), 60)));
    const which = listed(scenarios.length > 3 ? [...names, `${scenarios.length - 3} more`] : names);
    const hosts = listed([...new Set(trials.map(({ host }) => host))]);
    const message = `This change stops requiring ${count(scenarios.length, "scenario")} on ${hosts}: ${which}. A later one could undo that protection unseen.`;
    return raise("scenario-dropped", { ...startOf(file), message });
  });
}
