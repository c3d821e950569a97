import type { Log, ReportingDescriptor, Result } from "sarif";
import manifest from "../../package.json" with { type: "json" };
import type { Finding } from "../check/finding.ts";
import { RULES } from "../check/rules/index.ts";
import type { Rule } from "../check/rules/rule.ts";
import { WHOLE_CHECK_RULES } from "../check/rules/whole-check.ts";

/** SARIF 2.1.0, as code scanning reads it. It lists every rule, so that one with no result is known to have passed. */
export function sarifReport(findings: (Finding & { identity?: string })[]): Log {
  const rules = new Map<string, Rule>([...RULES, ...WHOLE_CHECK_RULES].map((rule) => [rule.id, rule]));
  for (const { rule: id, severity } of findings) if (!rules.has(id)) rules.set(id, { id, severity, summary: id });
  const ids = [...rules.keys()];
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: {
          driver: { name: "Hooksteward", version: manifest.version, rules: [...rules.values()].map(descriptorOf) },
        },
        columnKind: "utf16CodeUnits",
        results: findings.map((finding) => ({ ...resultOf(finding), ruleIndex: ids.indexOf(finding.rule) })),
      },
    ],
  };
}

function descriptorOf({ id, severity, summary }: Rule): ReportingDescriptor {
  return {
    id,
    shortDescription: { text: summary },
    fullDescription: { text: summary },
    help: { text: `${summary} See "${id}" in Hooksteward's docs/rules.md.` },
    defaultConfiguration: { level: severity },
  };
}

function resultOf({ rule, severity, message, file, line, column, identity }: Finding & { identity?: string }): Result {
  const uri = file.split("/").map(encodeURIComponent).join("/");
  return {
    ruleId: rule,
    level: severity,
    // In a SARIF message, brackets before a parenthesis make a link.
    message: { text: message.replace(/\[([^[\]]*)\]\(/g, "\\[$1\\](") },
    locations: [
      {
        physicalLocation: {
          artifactLocation: { uri, uriBaseId: "%SRCROOT%" },
          region: { startLine: line, startColumn: column },
        },
      },
    ],
    ...(identity !== undefined && { partialFingerprints: { "hooksteward/v1": identity } }),
  };
}
