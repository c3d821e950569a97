import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { ASSIGNMENT, bash, fire, governedRepo, LOG, POLICY, read, toolCall } from "../guard/governed.ts";
import { TOKENS } from "../secrets/made-up.ts";
import { writeFiles } from "../support/repo.ts";
import { hooksteward } from "../support/run.ts";
import { tempFolder, tempRepo } from "../support/temp.ts";

function line(fields: object = {}) {
  const call = {
    version: 1,
    time: "2027-03-01T10:00:00.000Z",
    event: "preToolUse",
    repo: "acme/shop",
    decision: "allow",
    command: "ls",
  };
  return `${JSON.stringify({ ...call, ...fields })}\n`;
}

const SUDO = { rule: "privilege-escalation", reason: "No root. Instead: Ask.", command: "sudo größe" };
const SAMPLE = [
  line({ event: "sessionStart", decision: undefined }),
  line(),
  line({ ...SUDO, decision: "deny", time: "2027-03-02T09:00:00.000Z", repo: "acme/api" }),
  line({ ...SUDO, decision: "deny", time: "2027-03-02T09:00:00.000Z", repo: "acme/api", event: "policyDeny" }),
  line({ ...SUDO, decision: "would-deny" }),
].join("");

async function json(cwd: string, args: string[] = [], input?: string) {
  const { code, stdout, stderr } = await hooksteward(["logs", "--format", "json", ...args], { cwd, input });
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  return JSON.parse(stdout);
}

describe("logs", () => {
  it("counts by rule, repo and day, and ends with why the latest call was denied", async () => {
    const root = tempRepo({ [LOG]: SAMPLE, "src/a": "" });
    expect((await hooksteward(["logs"], { cwd: join(root, "src") })).stdout).toMatchInlineSnapshot(`
      "3 tool calls in 2 repos from 2027-03-01 to 2027-03-02 (UTC): 1 denied and 1 would be denied.

      Rule                  denied  would be denied  all matches
      privilege-escalation       1                1            2

      Repo       denied  would be denied  all calls
      acme/shop       0                1          2
      acme/api        1                0          1

      Day         denied  would be denied  all calls
      2027-03-02       1                0          1
      2027-03-01       0                1          2

      Latest denials
        2027-03-01 10:00:00  acme/shop  would be denied by privilege-escalation
          sudo größe
          No root. Instead: Ask.
        2027-03-02 09:00:00  acme/api  denied by privilege-escalation
          sudo größe
          No root. Instead: Ask.
      "
    `);
    expect(await json(root)).toMatchObject({
      version: 1,
      events: 5,
      totals: { calls: 3, deny: 1, "would-deny": 1, allow: 1 },
      rules: [{ rule: SUDO.rule, calls: 2, repos: { "acme/api": 1, "acme/shop": 1 } }],
    });
  });

  it("reads an export with nulls, and counts a time in another zone under its day in UTC", async () => {
    const times = ["2027-03-02T03:00:00+05:30", "2027-02-28 22:00:00.000-0500", "2027-03-01 10:00:00"];
    const input = times.map((time) => line({ time, rule: null })).join("");
    expect(await json(tempFolder(), ["-"], input)).toMatchObject({
      unreadable: 1,
      days: [{ day: "2027-03-01", calls: 2 }],
    });
  });

  it("gives the same counts however the log was saved, split or passed", async () => {
    const [head, tail] = [SAMPLE.slice(0, SAMPLE.indexOf("\n") + 1), SAMPLE.slice(SAMPLE.indexOf("\n") + 1)];
    const root = tempFolder({
      "clean.jsonl": SAMPLE,
      "windows.log": `\uFEFF${SAMPLE.replaceAll("\n", "\r\n\r\n").trimEnd()}`,
      "team/a b/audit.jsonl.1": head,
      "team/notes.txt": line(),
      [`team/clone/${LOG}`]: tail,
      "team/clone/data.jsonl": "{}",
    });
    writeFileSync(join(root, "audit.jsonl.gz"), gzipSync(SAMPLE));
    const clean = await json(root, ["clean.jsonl"]);
    for (const args of [["windows.log"], ["team"], ["audit.jsonl.gz"], ["clean.jsonl", "./clean.jsonl"], ["-"]]) {
      expect({ ...(await json(root, args, SAMPLE)), files: 1 }).toEqual(clean);
    }
  });

  it("counts the lines that it cannot read, and reads on", async () => {
    const foreign = [
      "plain text",
      '{"event":"preToolUse"}',
      line({ version: 2 }),
      line({ event: "PreToolUse" }),
      line({ command: 1 }),
      line({ decision: "maybe" }),
      "x".repeat(9_000_000),
    ];
    const root = tempFolder({
      "a.jsonl": `${line()}${foreign.join("\n")}\n${line().repeat(10_000)}${line().slice(0, 50)}`,
    });
    expect(await json(root, ["a.jsonl"])).toMatchObject({
      totals: { calls: 10_001 },
      unreadable: 8,
      firstUnreadable: "a.jsonl:2",
    });
    expect((await hooksteward(["logs", "a.jsonl"], { cwd: root })).stdout).toContain("Skipped 8 lines");
  });

  it("shows a logged command as text", async () => {
    const root = tempRepo({ [LOG]: line({ ...SUDO, decision: "deny", command: "a\u001b[2J\nb", repo: "__proto__" }) });
    expect((await hooksteward(["logs"], { cwd: root })).stdout).toContain("    a\\u001b[2J b\n");
  });

  it("says when there is no log yet", async () => {
    expect(await hooksteward(["logs"], { cwd: tempRepo() })).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("no log"),
    });
  });

  it.each([
    [["missing.jsonl"], "missing.jsonl does not exist"],
    [["empty"], "no .jsonl file in empty"],
    [["utf16.jsonl"], "not UTF-16"],
    [["broken.gz"], "broken.gz could not be read"],
    [["--replay", "missing.yml"], "Give --replay a policy"],
    [["--replay", "bad.yml"], "bad.yml:2:"],
  ])("refuses %j with the cause", async (args, message) => {
    const root = tempFolder({
      "empty/a.txt": "",
      "broken.gz": "text",
      "bad.yml": "version: 1\nrules: [{ use: sudo }]",
    });
    writeFileSync(join(root, "utf16.jsonl"), `\uFEFF${SAMPLE}`, "utf16le");
    expect(await hooksteward(["logs", ...args], { cwd: root })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(message),
    });
  });
});

describe("logs --replay, on what the guard recorded", async () => {
  const exceptions = [{ rule: "privilege-escalation", commands: ["sudo apt-get *"], expires: "2999-01-01" }];
  const root = await governedRepo("audit", {
    [ASSIGNMENT]: JSON.stringify({ version: 1, baseline: "0", mode: "audit", exceptions, files: {} }),
  });
  const commands = [
    "ls",
    "cd infra && terraform apply -auto-approve",
    "sudo id",
    "sudo apt-get update",
    "bash <<EOF\nrm -rf /\nEOF",
    "rm .github/hooks/*.json",
  ];
  for (const command of commands) await fire(root, bash(command));
  await fire(root, toolCall("create", { path: "prod/.env", file_text: TOKENS.npm(1) }));
  await fire(root, toolCall("create", { path: "prod/a.yml", file_text: "" }));
  await fire(root, "cut off");

  it("finds no change under the same policy", async () => {
    const nothing = { newlyDenied: [], newlyAsked: [], newlyAllowed: [], newlyLogged: [] };
    expect(await json(root, ["--replay", POLICY])).toMatchObject({ ...nothing, replayed: 8, partial: 3, skipped: 1 });
  });

  it("shows what a candidate would newly deny, ask or let through", async () => {
    const own =
      'rules:\n  - { id: no-apply, why: No., commands: ["terraform apply *"] }\n  - { id: prod, why: No., paths: ["prod/**"], action: ask }';
    writeFiles(root, {
      "next.yml": read(root, POLICY).replace("rules:", own).replace("- use: privilege-escalation", ""),
    });
    expect(await json(root, ["--replay", "next.yml"])).toMatchObject({
      newlyDenied: [{ rule: "no-apply", calls: 1, repos: ["acme/shop"], examples: [commands[1]] }],
      newlyAsked: [{ rule: "prod", calls: 1, examples: ["create prod/a.yml"] }],
      newlyAllowed: [{ rule: "privilege-escalation", calls: 1, examples: ["sudo id"] }],
    });
    expect((await hooksteward(["logs", "--replay", "next.yml"], { cwd: root })).stdout).toMatch(
      /1 newly denied.*Newly let through\n +privilege-escalation: 1 call in acme\/shop/s,
    );
  });
});
