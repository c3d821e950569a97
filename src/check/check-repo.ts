import type { HostName } from "../hosts/host.ts";
import { joined } from "./lint/findings.ts";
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

  const { judgeChange } = await import("./compare/index.ts");
  const base = readSide(options.base, options.hosts);
  return {
    ...checked,
    ...(await judgeChange(base, head, options.base.commit, { found, played, probes, lost, unchecked })),
  };
}

function scenariosFor({ configured, scenarios }: Side, { examples }: CheckOptions): Scenario[] {
  const hasHooks = configured.length > 0;
  if (examples) return hasHooks ? [...RISKY_EXAMPLES, ...HARMLESS_EXAMPLES] : [];
  const needsDefaults = hasHooks && !scenarios.some(({ origin }) => origin === "file");
  return needsDefaults ? [...scenarios, ...DEFAULT_CALLS] : scenarios;
}
