import { statSync } from "node:fs";
import { homedir } from "node:os";
import { diagnose } from "../doctor/diagnose.ts";
import type { Diagnosis } from "../doctor/diagnosis.ts";
import { CANARY } from "../doctor/wiring.ts";
import { columns, paint, wrapText } from "../report/terminal.ts";
import { redact } from "../secrets/redact.ts";
import { UserError } from "../text/user-error.ts";
import { count, oneLine } from "../text/words.ts";
import { defineCommand } from "./command.ts";
import { repoRoot } from "./repo-root.ts";

const COLOURS = { ok: paint.green, warned: paint.yellow, failed: paint.red, skipped: paint.dim };

export const command = defineCommand({
  operands: { usage: "[dir]", most: 1 },
  options: { format: { choices: ["pretty", "json"], help: "The default is pretty." } },
  notes: "It runs the repo's hooks in a scratch copy, and starts no agent.",
  examples: ["hooksteward doctor"],
  async run({ format }, [dir = "."]) {
    if (!statSync(dir, { throwIfNoEntry: false })?.isDirectory()) throw new UserError(`${dir} is not a folder.`);
    const found = await diagnose({ root: repoRoot(dir), home: homedir(), env: process.env });
    const checks = found.map((check) => ({ ...check, finding: redact(check.finding) }));
    const failures = checks.filter(({ status }) => status === "failed").length;
    if (format === "json") console.log(JSON.stringify({ version: 1, live: failures === 0, checks }, null, 2));
    else
      console.log(wrapText([...columns(checks.flatMap(rowsOf)), "", paint.bold(verdict(checks, failures))].join("\n")));
    return failures === 0 ? 0 : 1;
  },
});

function verdict(checks: Diagnosis[], failures: number): string {
  if (failures > 0) return `${count(failures, "check")} failed.${failures > 1 ? " Start with the first." : ""}`;
  const skipped = checks.filter(({ status }) => status === "skipped").length;
  const seen = skipped === 0 ? "No check failed." : `No check failed, but ${skipped} had to be skipped.`;
  return `${seen}\nFor proof, have your agent run "${CANARY}", and look for it in "hooksteward logs".`;
}

function rowsOf({ subject, status, finding, fix }: Diagnosis): string[][] {
  const row = [COLOURS[status](status), subject, oneLine(finding)];
  return fix ? [row, ["", "", `${paint.bold("Fix:")} ${oneLine(fix)}`]] : [row];
}
