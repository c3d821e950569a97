import type { HostName } from "../../hosts/host.ts";
import type { RepoTree } from "../../repo/tree.ts";
import type { Finding } from "../finding.ts";
import { RULES } from "../rules/index.ts";
import type { Fault, Fix, JudgedCall, Rule } from "../rules/rule.ts";
import type { TrackedFiles } from "./repo.ts";

export type { JudgedCall, TrackedFiles };
export { RULES };

export interface LintFinding extends Finding {
  /** The same in two trees for the same fault, however its lines have moved. */
  identity: string;
  fix?: Fix;
}

export interface LintOptions {
  /** Only these hosts, and each of them must load the hooks. By default, those that the repo has config for. */
  hosts?: HostName[];
  /** Called at most once. Without it, the rules that need git stay silent. */
  tracked?: TrackedFiles;
}

/** What the repo's files show. Nothing is run or written. */
export function lint(tree: RepoTree, _options: LintOptions = {}): LintFinding[] {
  return RULES.flatMap((rule) => findingsOf(rule, rule.checkRepo?.({ tree }) ?? []));
}

/** What the hooks' runs show, beyond whether each scenario was met. */
export function lintRuns(calls: JudgedCall[]): LintFinding[] {
  return RULES.flatMap((rule) => findingsOf(rule, rule.checkRuns?.(calls) ?? []));
}

function findingsOf({ id, severity }: Rule, faults: Iterable<Fault>): LintFinding[] {
  const findings = new Map<string, LintFinding>();
  for (const { subject, ...fault } of faults) {
    const identity = JSON.stringify([id, fault.file, subject]);
    if (!findings.has(identity)) findings.set(identity, { rule: id, severity, ...fault, identity });
  }
  return [...findings.values()];
}
