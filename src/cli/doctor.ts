import { statSync } from "node:fs";
import { homedir } from "node:os";
import { diagnose } from "../doctor/diagnose.ts";
import type { Diagnosis } from "../doctor/diagnosis.ts";
import { columns, paint } from "../report/terminal.ts";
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
    else {
      const verdict =
        failures === 0
          ? "Hooks are live on this machine."
          : `Hooks are not fully live: ${count(failures, "check")} failed. Mend the first one first.`;
      console.log([...columns(checks.flatMap(rowsOf)), "", paint.bold(verdict)].join("\n"));
    }
    return failures === 0 ? 0 : 1;
  },
});

function rowsOf({ subject, status, finding, fix }: Diagnosis): string[][] {
  const row = [COLOURS[status](status), subject, oneLine(finding)];
  return fix ? [row, ["", "", `${paint.bold("Fix:")} ${oneLine(fix)}`]] : [row];
}
