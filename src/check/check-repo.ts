import type { HostName } from "../hosts/host.ts";
import { SCENARIOS_DIR } from "../repo/layout.ts";
import { startOf } from "../text/place.ts";
import { declarationsBetween } from "./compare/declarations.ts";
import { sparePreexisting } from "./compare/findings.ts";
import { addedHookCode, keepsHttpGate, removedAssignment } from "./compare/hooks.ts";
import { compareRuns } from "./compare/index.ts";
import type { LintFinding } from "./lint/findings.ts";
import type { CheckReport, ScenarioResult } from "./report.ts";
import { raise } from "./rules/whole-check.ts";
import { DEFAULT_CALLS, HARMLESS_EXAMPLES, RISKY_EXAMPLES } from "./scenarios/built-in.ts";
import { play, resultsOf } from "./scenarios/play.ts";
import type { Scenario } from "./scenarios/scenario.ts";
import { readSide, type Side, type Source } from "./side.ts";

export interface CheckOptions {
  /** Only these hosts, and each of them must pass. */
  hosts?: HostName[];
  /** Run the built-in examples in place of the repo's scenarios. */
  examples?: boolean;
  base?: Source & { commit: string };
}

export type Checked = Omit<CheckReport, "result">;

/** Checks the hooks that one tree holds. */
export async function checkRepo(source: Source, options: CheckOptions): Promise<Checked> {
  const head = readSide(source, options.hosts);
  const hasHooks = head.configured.length > 0;
  const scenarios = scenariosFor(head, options);
  const played = head.observe && (await play(scenarios, head, head.observe));
  const checked = { hasHooks, ran: played !== undefined };
  const found = joined(head.findings, played?.findings);
  const unknownIn = (results: ScenarioResult[]): LintFinding[] => (played ? nothingRan(scenarios, results, head) : []);
  if (!options.base) {
    const results = played ? resultsOf(played, head) : [];
    return { ...checked, scenarios: results, findings: [...found, ...unknownIn(results)] };
  }

  const base = readSide(options.base, options.hosts);
  const sides = { base, head, declarations: declarationsBetween(base, head) };
  const observe = base.observe && head.observe && { base: base.observe, head: head.observe };
  const compared = played && observe && (await compareRuns(sides, played, observe));
  const results = played ? resultsOf(played, head, compared?.blamed) : [];
  const unknown = unknownIn(results);
  const old = [...joined(base.findings, compared?.oldRunFindings), ...(keepsHttpGate(base, head) ? unknown : [])];
  return {
    ...checked,
    scenarios: results,
    findings: [
      ...(compared?.findings ?? []),
      ...sparePreexisting([...found, ...unknown], old, head.tree),
      ...removedAssignment(base, head),
      ...addedHookCode(base, head),
    ],
    comparison: { base: options.base.commit, declarations: sides.declarations, changes: compared?.changes ?? [] },
  };
}

/** Some faults show in the files and again in the runs. */
function joined(inFiles: LintFinding[], inRuns: LintFinding[] = []): LintFinding[] {
  const known = new Set(inFiles.map(({ identity }) => identity));
  return [...inFiles, ...inRuns.filter(({ identity }) => !known.has(identity))];
}

function scenariosFor({ configured, scenarios }: Side, { examples }: CheckOptions): Scenario[] {
  const hasHooks = configured.length > 0;
  if (examples) return hasHooks ? [...RISKY_EXAMPLES, ...HARMLESS_EXAMPLES] : [];
  const needsDefaults = hasHooks && !scenarios.some(({ origin }) => origin === "file");
  return needsDefaults ? [...scenarios, ...DEFAULT_CALLS] : scenarios;
}

/** Nobody asks for the default calls, unless by naming a host. */
function nothingRan(scenarios: Scenario[], results: ScenarioResult[], { chosen }: Side): LintFinding[] {
  const asked = scenarios.filter(({ origin }) => origin !== "default" || chosen);
  const binding = results.some(({ required }) => required) ? results.filter(({ required }) => required) : results;
  if (asked.length === 0 || binding.some(({ status }) => status !== "skipped")) return [];
  const cause = binding[0]?.problem ?? "No scenario is for these hosts.";
  const message = `No scenario could run, so nothing is known about the hooks. ${cause}`;
  return [raise("nothing-ran", { ...(asked[0]?.place ?? startOf(SCENARIOS_DIR)), message })];
}
