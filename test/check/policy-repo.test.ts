import { describe, expect, test } from "vitest";
import { commitAll, type Files, git, writeFiles } from "../support/repo.ts";
import { hooksteward } from "../support/run.ts";
import { tempRepo } from "../support/temp.ts";
import { CONFIG, check, config, DENY, GATE, GUARDED, gate } from "./support.ts";

const rollout = (wave: object, exceptions: object[] = []) =>
  `version: 1\nwaves:\n  - ${JSON.stringify({ name: "all", repos: ["*"], release: "latest", ...wave })}\nexceptions: ${JSON.stringify(exceptions)}\n`;
const layer = (name: string, files: Files) =>
  Object.fromEntries(Object.entries(files).map(([path, file]) => [`baseline/${name}/${path}`, file]));

test("a wave's files are built, and their scenarios run", async () => {
  const root = tempRepo({ "rollout.yml": rollout({ mode: "enforce" }), ...layer("enforce", GUARDED) });
  expect(await check(root)).toMatchObject({
    code: 0,
    rows: [{ outcome: "deny", wave: "baseline in enforce mode (all)" }, { outcome: "allow" }],
  });
  writeFiles(root, layer("enforce", { [GATE]: "exit 1" }));
  const { code, rows } = await check(root);
  expect([code, rows[0]?.cause]).toMatchObject([1, { file: `baseline/enforce/${CONFIG}` }]);
});

test("a pinned release is read from its commit, which must be in the history", async () => {
  const root = tempRepo(layer("enforce", { ...GUARDED, [GATE]: "exit 1" }));
  writeFiles(root, {
    ...layer("enforce", GUARDED),
    "rollout.yml": rollout({ mode: "enforce", release: git(root, "rev-parse", "HEAD") }),
  });
  expect((await check(root)).went("sudo ls")).toEqual(["crash failed", "deny passed"]);
  writeFiles(root, { "rollout.yml": rollout({ release: "abcdef1" }) });
  expect((await check(root)).findings[0]).toMatchObject({ rule: "invalid-rollout", file: "rollout.yml", line: 3 });
});

test.each([
  ["denies", DENY],
  ["crashes on", "exit 1"],
])("an audit wave that %s a call fails", async (_, action) => {
  const root = tempRepo({
    "rollout.yml": rollout({}),
    ...layer("all", { [CONFIG]: config({}), [GATE]: gate({ sudo: action }) }),
  });
  const { code, findings } = await check(root);
  expect([code, findings[0]]).toMatchObject([1, { rule: "audit-wave-blocks", file: `baseline/all/${CONFIG}` }]);
});

test("an invalid rollout.yml is an error, and another tool's is not read", async () => {
  expect((await check(tempRepo({ "rollout.yml": rollout({ mod: "audit" }) }))).errors).toEqual(["invalid-rollout"]);
  expect(await check(tempRepo({ "rollout.yml": "kind: Rollout\n" }))).toMatchObject({ code: 0, findings: [] });
});

describe("the repo that init --org writes", async () => {
  const root = tempRepo();
  await hooksteward(["init", "--org"], { cwd: root });
  commitAll(root);

  test("passes in both modes", async () => {
    const { code, findings, rows } = await check(root, ["--host", "copilot-cli"]);
    expect([code, findings, new Set(rows.map(({ wave }) => wave)).size]).toEqual([0, [], 2]);
  });

  test.each<[object, string | undefined]>([
    [{ rule: "privilege-escalation" }, undefined],
    [{ rule: "privilege-escalation", commands: ["sudo apt-get *"] }, undefined],
    [{ rule: "destructive-system", commands: ["mkfs.ext4 *"] }, undefined],
    [{ rule: "download-execute", commands: ["curl * https://example.com/rustup *"] }, undefined],
    [{ rule: "secret-write", paths: ["test/fixtures/**"] }, undefined],
    [{ rule: "privilege-escalaton" }, "error"],
    [{ rule: "privilege-escalation", commands: ["apt-get *"] }, "error"],
    [{ rule: "privilege-escalation", paths: ["infra/**"] }, "error"],
    [{ rule: "privilege-escalation", expires: "2020-01-01" }, "warning"],
  ])("the exception %j gives %s", async (exception, severity) => {
    const whole = { repos: ["infra"], reason: "Builds images", owner: "infra", expires: "2999-01-01", ...exception };
    writeFiles(root, { "rollout.yml": rollout({ mode: "enforce" }, [whole]) });
    const { findings } = await check(root, ["--no-run"]);
    expect(findings).toMatchObject(severity ? [{ rule: "exception-without-effect", severity }] : []);
  });

  test("an edit to its policy heads the comparison", async () => {
    const file = "baseline/all/.github/hooksteward/policy.yml";
    git(root, "checkout", "--", "rollout.yml");
    writeFiles(root, { [file]: "version: 1\nrules: [{ use: hook-tamper }]\n" });
    expect((await check(root, ["--base", "HEAD", "--no-run"])).report.comparison.declarations).toMatchObject([
      { kind: "policy", file },
    ]);
  });
});
