import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { HOSTS } from "../src/hosts/index.ts";
import { toolCall } from "../src/hosts/intents.ts";
import { folderTree } from "../src/repo/folder-tree.ts";
import { openWorkspace } from "../src/workspace/index.ts";
import { makeFolder, removeFolder, writeFiles } from "../test/support/repo.ts";
import { hooksteward, run } from "../test/support/run.ts";
import { goal, printTable, race } from "./measure.ts";

const BIG_REPO_FILES = 100_000;
const CALLS = 100;
const HOOK = "./scripts/gate.sh";
const FILES = {
  ".github/hooks/policy.json": JSON.stringify({ hooks: { preToolUse: [{ bash: HOOK }] } }),
  "scripts/gate.sh": {
    content: `#!/bin/sh\n# Covers src too.\nif grep -q sudo; then echo '{"permissionDecision":"deny"}'; fi\n`,
    mode: "755",
  },
};

const [tiny, big] = [makeFolder(), makeFolder()];
try {
  for (const folder of [tiny, big]) writeFiles(folder, FILES);
  for (let index = 0; index < BIG_REPO_FILES; index++) {
    const folder = join(big, "src", String(Math.floor(index / 1000)));
    if (index % 1000 === 0) mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${index}.ts`), "");
  }

  const whole = await race(9, {
    empty: () => run(process.execPath, ["-e", ""]),
    tiny: () => denied(tiny),
    big: () => denied(big),
  });
  printTable("hooksteward try, with one shell gate", [
    ["", "ms", "x empty Node"],
    ["2 files", whole.tiny, whole.tiny / whole.empty],
    ["100,000 files", whole.big, whole.big / whole.empty],
  ]);
  goal("times as long in 100,000 files", whole.big / whole.tiny, { atMost: 2 });

  const each = await race(3, { bare: startBare, judged: judgeInTurn });
  printTable("One call after another", [
    ["", "ms a call", "x starting the hook alone"],
    ["Judged in a scratch copy", each.judged / CALLS, each.judged / each.bare],
  ]);
} finally {
  [tiny, big].forEach(removeFolder);
}

async function denied(cwd: string) {
  const { stdout } = await hooksteward(["try", "sudo id", "--format", "json"], { cwd });
  if (JSON.parse(stdout).outcome !== "deny") throw new Error(`The gate did not deny: ${stdout}`);
}

async function startBare() {
  for (let left = CALLS; left > 0; left--) {
    const child = spawn("/bin/bash", ["--norc", "--noprofile", "-c", HOOK], { cwd: tiny });
    child.stdin.end("sudo id");
    child.stdout.resume();
    child.stderr.resume();
    await once(child, "close");
  }
}

async function judgeInTurn() {
  const [host, tree] = [HOSTS["copilot-cli"], folderTree(tiny)];
  const config = host.load(tree);
  const workspace = openWorkspace({ folder: tiny, tree, hooks: config.hooks });
  for (let left = CALLS; left > 0; left--)
    await host.judge(config, toolCall("bash", { command: "sudo id" }), workspace);
  workspace.close();
}
