import { spawnSync } from "node:child_process";
import { appendFileSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { need } from "../test/support/needs.ts";
import { makeFolder, removeFolder } from "../test/support/repo.ts";
import { CLI, hooksteward, PROJECT_ROOT, plainEnv } from "../test/support/run.ts";
import { goal, printTable } from "./measure.ts";

const LINES = Number(process.argv[2] ?? 1_000_000);
const REPORT_MEMORY = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

const folder = makeFolder();
const cases = readFileSync(join(PROJECT_ROOT, "test/cases/commands.jsonl"), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const [risky, harmless] = ["deny", "allow"].map((label) => cases.filter(({ expect }) => expect === label));

/** A month of 500 repos, with one call in 50 risky. No two commands are the same, so a replay can reuse nothing. */
function writeLog(name: string, lines: number): string {
  const file = join(folder, name);
  for (let start = 0; start < lines; start += 10_000) {
    const batch = Array.from({ length: Math.min(10_000, lines - start) }, (_, offset) => {
      const index = start + offset;
      const isRisky = index % 50 === 0;
      const { shell, command, category } = isRisky
        ? risky[(index / 50) % risky.length]
        : harmless[index % harmless.length];
      const root = `/home/dev/repo-${index % 499}`;
      return JSON.stringify({
        version: 1,
        time: new Date(Date.UTC(2027, 0, 1) + (index / lines) * 30 * 86_400_000).toISOString(),
        event: "preToolUse",
        repo: `acme/repo-${index % 499}`,
        session: `00000000-0000-4000-8000-${String(index >> 6).padStart(12, "0")}`,
        host: "copilot-cli",
        mode: "audit",
        ...(isRisky ? { decision: "would-deny", rule: category, reason: "It is risky." } : { decision: "allow" }),
        tool: shell,
        command: `${command}\nls ${index}`,
        cwd: root,
        root,
        home: "/home/dev",
        id: index.toString(36).padStart(18, "0"),
      });
    });
    appendFileSync(file, `${batch.join("\n")}\n`);
  }
  return file;
}

function timed(program: string, args: string[]) {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(program, args, {
    env: plainEnv(),
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  if (status !== 0) throw new Error(stderr);
  return { seconds: (performance.now() - start) / 1000, stdout, stderr };
}

function logs(lines: number, ...args: string[]): { seconds: number; megabytes: number } {
  const { seconds, stdout, stderr } = timed(process.execPath, [
    "--import",
    REPORT_MEMORY,
    CLI,
    "logs",
    "--format",
    "json",
    ...args,
  ]);
  if (JSON.parse(stdout).events !== lines) throw new Error("Not every line was read.");
  return { seconds, megabytes: Number(stderr) / 1024 };
}

try {
  await hooksteward(["init", folder]);
  const [small, large] = [writeLog("small.jsonl", LINES / 10), writeLog("large.jsonl", LINES)];
  const replay = ["--replay", join(folder, ".github/hooksteward/policy.yml")];
  const [tenth, whole] = [logs(LINES / 10, small), logs(LINES, large)];
  const runs = [
    ["logs", LINES / 10, tenth],
    ["logs", LINES, whole],
    ["logs --replay", LINES / 10, logs(LINES / 10, small, ...replay)],
    ["logs --replay", LINES, logs(LINES, large, ...replay)],
  ] as const;
  const rows = runs.map(([name, lines, { seconds, megabytes }]) => [name, lines, seconds, megabytes]);
  const jq = need("jq");
  if (jq) rows.push(["jq, picking out the rules", LINES, timed(jq, ["-r", ".rule // empty", large]).seconds]);
  printTable(`An audit log of ${Math.round(statSync(large).size / 1e6)} MB`, [
    ["", "lines", "seconds", "peak MB"],
    ...rows,
  ]);
  goal("growth in memory for ten times the lines", whole.megabytes / tenth.megabytes, { atMost: 1.5 });
} finally {
  removeFolder(folder);
}
