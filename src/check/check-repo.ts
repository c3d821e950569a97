import type { HostName } from "../hosts/host.ts";
import { declarationsBetween, touchesHooks } from "./compare/declarations.ts";
import { sparePreexisting } from "./compare/findings.ts";
import { addedHookCode, changedHookFiles, removedAssignment } from "./compare/hooks.ts";
import { compareRuns } from "./compare/index.ts";
import type { LintFinding } from "./lint/findings.ts";
import type { CheckReport } from "./report.ts";
import { DEFAULT_CALLS, HARMLESS_EXAMPLES, RISKY_EXAMPLES } from "./scenarios/built-in.ts";
import { lostDenies, planProbes } from "./scenarios/lost-denies.ts";
import { play, resultsOf } from "./scenarios/play.ts";
import type { Scenario } from "./scenarios/scenario.ts";
import { uncheckedIn } from "./scenarios/unchecked.ts";
import { readSide, type Side, type Source } from "./side.ts";

export interface CheckOptions {
  /** Only these hosts, and each of them must pass. */
  hosts?: HostName[];
  /** Run the built-in examples in place of the repo's scenarios. */
  examples?: boolean;
  base?: Source & { commit: string };
}

export type Checked = Omit<CheckReport, "result">;

const KEEPS_FROM_RUNNING = ["invalid-scenario-file", "scenario-never-runs"];

/** Checks the hooks that one tree holds. */
export async function checkRepo(source: Source, options: CheckOptions): Promise<Checked> {
  const head = readSide(source, options.hosts);
  const hasHooks = head.configured.length > 0;
  const scenarios = scenariosFor(head, options);
  const played = head.observe && (await play(scenarios, head, head.observe));
  const checked = { hasHooks, ran: played !== undefined };
  const probes = played && !options.examples ? planProbes(played, head) : [];
  const lost = head.observe ? await lostDenies(probes, head, head.observe) : [];
  const found = joined(joined(head.findings, played?.findings), lost);
  const unchecked = played ? uncheckedIn(scenarios, played, head) : [];
  found.push(...unchecked.map(({ finding }) => finding));
  if (!options.base) return { ...checked, scenarios: played ? resultsOf(played, head) : [], findings: found };

  const base = readSide(options.base, options.hosts);
  const changedFiles = changedHookFiles(base, head);
  const sides = { base, head, declarations: declarationsBetween(base, head), changedFiles };
  const observe = base.observe && head.observe && { base: base.observe, head: head.observe };
  const compared = played && observe && (await compareRuns(sides, played, observe));
  const lostBefore = observe && lost.length > 0 ? await lostDenies(probes, base, observe.base) : [];
  const old = joined(joined(base.findings, compared?.oldRunFindings), lostBefore);
  // That scenarios cannot run is an old fault like any other, until a change needs them.
  const excused = touchesHooks(sides)
    ? old.filter(({ rule }) => !KEEPS_FROM_RUNNING.includes(rule))
    : [...old, ...unchecked.filter(({ lasts }) => lasts).map(({ finding }) => finding)];
  return {
    ...checked,
    scenarios: played ? resultsOf(played, head, compared?.blamed) : [],
    findings: [
      ...(compared?.findings ?? []),
      ...sparePreexisting(found, excused, head.tree),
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
