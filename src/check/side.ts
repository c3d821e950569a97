import type { HostConfig, HostName } from "../hosts/host.ts";
import { configuredHosts, HOSTS } from "../hosts/index.ts";
import type { RepoTree } from "../repo/tree.ts";
import { type LintFinding, lint, type TrackedFiles } from "./lint/index.ts";
import { managedFindings } from "./managed.ts";
import { loadScenarios, policyScenarios, type ScenarioFile } from "./scenarios/load.ts";
import type { Observer } from "./scenarios/observation.ts";
import type { HostChoice } from "./scenarios/plan.ts";
import type { Scenario } from "./scenarios/scenario.ts";

/** One state of a repo: a working tree, a commit, or the files that a wave would deliver. */
export interface Source {
  tree: RepoTree;
  tracked?: TrackedFiles;
  /** Scenario files from outside the repo's scenario folder. */
  scenarioFiles?: ScenarioFile[];
  /** Runs its hooks. Absent when nothing may be run. */
  observe?: Observer;
}

/** A source with all that its files show. */
export interface Side extends Source, HostChoice {
  config(host: HostName): HostConfig;
  scenarios: Scenario[];
  findings: LintFinding[];
}

export function readSide(source: Source, chosen?: HostName[]): Side {
  const { tree, tracked, scenarioFiles } = source;
  const configs = new Map<HostName, HostConfig>();
  function config(host: HostName): HostConfig {
    const loaded = configs.get(host) ?? HOSTS[host].load(tree);
    configs.set(host, loaded);
    return loaded;
  }
  const written = loadScenarios(tree, scenarioFiles);
  return {
    ...source,
    configured: configuredHosts(tree),
    chosen,
    config,
    scenarios: [...written.scenarios, ...policyScenarios(tree)],
    findings: [...lint(tree, { hosts: chosen, tracked }), ...written.findings, ...managedFindings(tree, tracked)],
  };
}
