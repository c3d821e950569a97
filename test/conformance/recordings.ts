import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { PROJECT_ROOT } from "../support/run.ts";
import type { CopilotRun, Scenario } from "./copilot.ts";

/** The repeatable facts of a run. Ids read "<uuid>", and times 0 or "<iso-time>". */
export interface Observed {
  outcome: CopilotRun["outcome"];
  reason?: string;
  modifiedArgs?: unknown;
  /** The lines that hooks appended to hooks.log. */
  hooksRun: string[];
  toldModel?: string;
  createdFiles: Record<string, string>;
  notices?: string[];
}

export interface Recording extends Scenario {
  id: string;
  note: string;
  observed: Observed;
}

export const RECORDINGS_FILE = join(PROJECT_ROOT, "test/cases/copilot-cli.json");

export function readRecordings(): Recording[] {
  return JSON.parse(readFileSync(RECORDINGS_FILE, "utf8"));
}

export function observe(
  { outcome, reason, toolResult, createdFiles, notices }: CopilotRun,
  { tool }: Scenario,
): Observed {
  const { "hooks.log": log = "", "final-args.json": finalArgs, ...otherFiles } = createdFiles;
  const args = finalArgs && JSON.parse(finalArgs);
  return steady({
    outcome,
    reason,
    modifiedArgs: args && !isDeepStrictEqual(args, tool.args) ? args : undefined,
    hooksRun: log.split("\n").filter(Boolean),
    toldModel: toolResult === reason ? undefined : toolResult,
    createdFiles: otherFiles,
    notices: notices.length > 0 ? notices : undefined,
  });
}

export function steady<Value>(value: Value): Value {
  return JSON.parse(
    JSON.stringify(value)
      .replace(/[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/g, "<uuid>")
      .replace(/\d{4}-\d\d-\d\dT[\d:.]+(Z|\+00:00)/g, "<iso-time>")
      .replace(/\b1\d{12}\b/g, "0"),
  );
}
