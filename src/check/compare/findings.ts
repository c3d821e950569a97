import type { RepoTree } from "../../repo/tree.ts";
import type { LintFinding } from "../lint/findings.ts";
import type { CheckFinding } from "../report.ts";

/** Marks the findings that the base has too, and lowers such an error to a warning. Each old one excuses one. */
export function sparePreexisting(findings: LintFinding[], old: LintFinding[], head: RepoTree): CheckFinding[] {
  const withoutFile = ({ identity, file }: LintFinding): string => identity.replace(JSON.stringify(file), "");
  const unclaimed = new Map<string, number>();
  for (const finding of old) {
    // A fault in a file that is gone may have moved with it. An off switch never does: its file decides what it stops.
    const mayMove = !head.entry(finding.file) && finding.rule !== "hooks-switched-off";
    const key = mayMove ? withoutFile(finding) : finding.identity;
    unclaimed.set(key, (unclaimed.get(key) ?? 0) + 1);
  }
  return findings.map((finding) => {
    const key = [finding.identity, withoutFile(finding)].find((candidate) => unclaimed.get(candidate));
    if (key === undefined) return finding;
    unclaimed.set(key, (unclaimed.get(key) ?? 0) - 1);
    return { ...finding, severity: finding.severity === "error" ? "warning" : finding.severity, preexisting: true };
  });
}
