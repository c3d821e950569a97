import { spawn } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { delimiter, join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, it } from "vitest";
import { guardInvocation } from "../../src/baseline/launcher.ts";
import { writeFiles } from "../support/repo.ts";
import { plainEnv, run } from "../support/run.ts";
import { tempFolder } from "../support/temp.ts";
import {
  bash,
  CANARY,
  denial,
  fire,
  GUARD,
  governedRepo,
  launcher,
  read,
  records,
  SHELLS,
  WIRING,
} from "./governed.ts";

const FALLBACK = denial("It needs Node.js 20 or later on PATH");

const BREAKAGES: Record<string, (root: string) => void> = {
  "an empty guard": (root) => writeFiles(root, { [GUARD]: "" }),
  "a guard cut off in its code": (root) => writeFiles(root, { [GUARD]: read(root, GUARD).slice(0, 50_000) }),
  "a guard that prints something else": (root) => writeFiles(root, { [GUARD]: 'console.log("{ hello }")' }),
  "a guard that is killed": (root) => writeFiles(root, { [GUARD]: 'process.kill(process.pid, "SIGKILL")' }),
  "a missing folder": (root) => rmSync(join(root, ".github/hooksteward"), { recursive: true }),
};

function pathWithoutNode() {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(existsSync).reverse();
  const links = folders.flatMap((folder) => readdirSync(folder).map((name) => [name, { symlink: join(folder, name) }]));
  return tempFolder(Object.fromEntries(links.filter(([name]) => name !== "node")));
}

/** Leaves stdin open, as a faulty host would. */
async function answerWithoutEnd(root: string, shell: string, input: string, env = {}) {
  const child = spawn(...launcher(root, "preToolUse", shell), { cwd: root, env: plainEnv(env) });
  child.stdin.write(input);
  // A host waits until both pipes have closed.
  const [answer] = await Promise.all([text(child.stdout), text(child.stderr)]);
  child.stdin.destroy();
  return JSON.parse(answer);
}

for (const [shell, program] of Object.entries(SHELLS)) {
  describe.skipIf(!program)(`the wiring under ${shell}`, () => {
    it("passes a call in and the answer out, from a sub-folder, with any characters intact", async () => {
      const root = await governedRepo("enforce", { "src/deep/file": "" });
      const command = `${CANARY} "größe 日本 🙂" '%s' \\n`;
      expect((await fire(root, bash(command), { shell, cwd: join(root, "src/deep") })).answer).toEqual(
        denial("canary"),
      );
      expect((await fire(root, bash("ls"), { shell })).answer).toEqual({});
      expect(records(root)[0].command).toBe(command);
    });

    it("denies in enforce mode and objects to nothing in audit mode when the guard cannot run", async () => {
      const [enforce, audit] = [await governedRepo("enforce"), await governedRepo("audit")];
      const intact = read(enforce, GUARD);
      async function expectFallback(cause: string, env = {}) {
        expect((await fire(enforce, bash("ls"), { shell, env })).answer, cause).toEqual(FALLBACK);
        expect((await fire(audit, bash(CANARY), { shell, env })).answer, cause).toEqual({});
      }
      await expectFallback("no Node", { PATH: pathWithoutNode() });
      for (const [cause, spoil] of Object.entries(BREAKAGES)) {
        for (const root of [enforce, audit]) writeFiles(root, { [GUARD]: intact });
        [enforce, audit].forEach(spoil);
        await expectFallback(cause);
      }
    });

    it("lets no other event fall back to a deny, and tells the user at the start", async () => {
      const root = await governedRepo("enforce", { [GUARD]: "" });
      for (const event of ["userPromptSubmitted", "agentStop", "sessionEnd"]) {
        expect((await fire(root, {}, { shell, event })).answer).toEqual({});
      }
      const message = expect.stringContaining("Every tool call is denied");
      const { answer } = await fire(root, {}, { shell, event: "sessionStart" });
      expect(answer).toEqual({ type: "progress", message, systemMessage: message });
    });

    it("keeps NODE_OPTIONS from the guard, and NODE_EXTRA_CA_CERTS from all but a turn's end", async () => {
      const root = await governedRepo("enforce");
      const env = { NODE_OPTIONS: "--require ./missing.js", NODE_EXTRA_CA_CERTS: join(root, "missing.pem") };
      expect(await fire(root, bash("ls"), { shell, env })).toEqual({ answer: {}, stderr: "" });

      writeFiles(root, { [GUARD]: 'console.error("Certificates:", process.env.NODE_EXTRA_CA_CERTS || "none")' });
      expect((await fire(root, bash("ls"), { shell, env })).stderr).toContain("Certificates: none");
      expect((await fire(root, {}, { shell, env, event: "agentStop" })).stderr).toMatch(/Certificates: .*missing\.pem/);
    });

    it("passes stderr on", async () => {
      const { stderr } = await fire(await governedRepo("audit"), bash(CANARY), {
        shell,
        env: { HOOKSTEWARD_CHECK: "1" },
      });
      expect(stderr).toMatch(/^hooksteward-note: .*"would-deny"/);
    });

    it("judges a whole payload though stdin stays open", async () => {
      expect(await answerWithoutEnd(await governedRepo("enforce"), shell, JSON.stringify(bash(CANARY)))).toEqual(
        denial("canary"),
      );
    });
  });
}

it("answers for a guard that hangs, even behind a shim, or that waits for the rest of its payload", async () => {
  const hanging = { [GUARD]: "setInterval(() => {}, 1000)" };
  const [enforce, audit, intact] = [
    await governedRepo("enforce", hanging),
    await governedRepo("audit", hanging),
    await governedRepo("enforce"),
  ];
  const shells = Object.keys(SHELLS).filter((shell) => SHELLS[shell]);
  const shim = tempFolder({ node: { content: `#!/bin/sh\n"${process.execPath}" "$@"\nexit $?`, mode: "755" } });
  const answers = shells.map((shell) =>
    Promise.all([
      ...[enforce, audit, intact].map((root) => answerWithoutEnd(root, shell, '{"toolName":')),
      answerWithoutEnd(enforce, shell, "", { PATH: shim + delimiter + process.env.PATH }),
    ]),
  );
  expect(await Promise.all(answers)).toEqual(shells.map(() => [FALLBACK, {}, FALLBACK, FALLBACK]));
});

it.each(["errexit:nounset", "posix"])("answers as ever when bash is handed the options %s", async (SHELLOPTS) => {
  const [enforce, broken] = [await governedRepo("enforce"), await governedRepo("audit", { [GUARD]: "throw 1" })];
  const env = { SHELLOPTS };
  expect((await fire(enforce, bash("ls"), { env })).answer).toEqual({});
  expect((await fire(enforce, bash(CANARY), { env })).answer).toEqual(denial("canary"));
  expect((await fire(broken, bash("ls"), { env })).answer).toEqual({});
});

it("names a Node that is too old", async () => {
  const pretend = 'Object.defineProperty(process.versions, "node", { value: "18.19.0" })';
  const bin = tempFolder({ "old.cjs": pretend });
  writeFiles(bin, { node: { content: `#!/bin/sh\nexec "${process.execPath}" -r "${bin}/old.cjs" "$@"`, mode: "755" } });
  const env = { PATH: bin + delimiter + process.env.PATH };
  expect((await fire(await governedRepo("enforce"), bash("ls"), { env })).answer).toEqual(
    denial("Node.js 18.19.0 is too old"),
  );
  expect((await fire(await governedRepo("audit"), bash("ls"), { env })).answer).toEqual({});
});

it("never runs a guard from above the repo", async () => {
  const outer = await governedRepo("enforce");
  const inner = join(outer, "inner");
  mkdirSync(inner);
  await run("git", ["init", "--quiet"], { cwd: inner });
  expect((await fire(outer, bash("ls"), { cwd: inner })).answer).toEqual(FALLBACK);
});

it("can be recognised, with its event and mode", async () => {
  const { hooks } = JSON.parse(read(await governedRepo("audit"), WIRING));
  for (const [event, [entry]] of Object.entries(hooks)) {
    expect([entry.bash, entry.powershell].map(guardInvocation)).toEqual([
      { event, mode: "audit" },
      { event, mode: "audit" },
    ]);
  }
  expect(guardInvocation("node scripts/guard.cjs preToolUse audit")).toBeUndefined();
});

describe.skipIf(!SHELLS.pwsh)("for Windows PowerShell 5.1, as far as pwsh can tell", () => {
  it("uses no later syntax, no double quote and only ASCII", async () => {
    const { hooks } = JSON.parse(read(await governedRepo("enforce"), WIRING));
    const script = Object.values(hooks)
      .map(([entry]) => entry.powershell)
      .join("\n");
    expect(script).toMatch(/^[\n !#-~]+$/);
    const listKinds =
      "$t = $e = $null; $null = [Management.Automation.Language.Parser]::ParseInput($env:SCRIPT, [ref]$t, [ref]$e); $e.Count; $t.Kind";
    const { stdout } = await run(SHELLS.pwsh, ["-NoProfile", "-Command", listKinds], { env: { SCRIPT: script } });
    expect(stdout).toMatch(/^0\n.*\bTry\b/s);
    expect(stdout).not.toMatch(/AndAnd|OrOr|Question|Ampersand/);
  });

  it("works in constrained language mode", async () => {
    const root = await governedRepo("enforce");
    const [program, args] = launcher(root, "preToolUse", "pwsh");
    args[2] = `$ExecutionContext.SessionState.LanguageMode = 'ConstrainedLanguage'; Invoke-Expression $env:SCRIPT`;
    const ask = async () => {
      const env = { SCRIPT: launcher(root, "preToolUse", "pwsh")[1][2] };
      return JSON.parse((await run(program, args, { cwd: root, env, input: JSON.stringify(bash(CANARY)) })).stdout);
    };
    expect(await ask()).toEqual(denial("canary"));
    writeFiles(root, { [GUARD]: "" });
    expect(await ask()).toEqual(FALLBACK);
  });
});
