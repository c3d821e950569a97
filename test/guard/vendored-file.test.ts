import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { guardSource } from "../../scripts/build-guard.ts";
import { findSecrets } from "../../src/secrets/detect.ts";
import { need } from "../support/needs.ts";
import { git, writeFiles } from "../support/repo.ts";
import { PROJECT_ROOT, run } from "../support/run.ts";
import { bash, CANARY, denial, fire, GUARD, governedRepo, read } from "./governed.ts";

const found = (pattern: RegExp) => built.replaceAll("\\\n", "").match(pattern)?.[0];
const built = readFileSync(join(PROJECT_ROOT, "dist/guard.cjs"), "utf8");

it("is built to the same bytes each time, in ASCII, with no path of this machine", async () => {
  expect((await guardSource()) === built).toBe(true);
  expect(built.match(/[^\t\n -~]/)?.[0]).toBeUndefined();
  expect(found(/node_modules\/(?:zod|unbash|js-yaml|@secretlint)/)).toBeUndefined();
});

it("holds nothing that looks like a secret, and no call that code scanners flag", () => {
  expect(findSecrets(built)).toEqual([]);
  expect(found(/(?:AKIA|ghp_)\w{16}|wJalrXUtnFEMI|-----BEGIN [A-Z ]*PRIVATE KEY-----/)).toBeUndefined();
  expect(found(/(?<![\w.])(?:eval|Function)\(/)).toBeUndefined();
});

it("carries the licence of everything in it", () => {
  for (const name of ["js-yaml", "unbash", "zod", "@secretlint/secretlint-rule-preset-recommend"]) {
    expect(
      found(new RegExp(`^// ${name} [\\d.]+ \\((?:MIT|ISC)\\)\n//\n// .*(?:License|Copyright)`, "m")),
      name,
    ).toBeDefined();
  }
});

it("passes a repo's linter and formatter untouched", async () => {
  const root = await governedRepo("audit", { "biome.json": '{ "files": { "includes": ["**/*.cjs"] } }' });
  const { code, stderr } = await run(
    join(PROJECT_ROOT, "node_modules/.bin/biome"),
    ["check", "--error-on-warnings", GUARD],
    { cwd: root },
  );
  expect({ code, stderr }).toEqual({ code: 0, stderr: expect.stringMatching(/^Checked 1 file/) });
});

it("keeps its line endings and stays out of language statistics, whatever the repo sets", async () => {
  const root = await governedRepo("enforce", {
    ".gitattributes": "* text eol=crlf",
    "package.json": '{"type":"module"}',
  });
  expect(git(root, "check-attr", "eol", "linguist-generated", "--", GUARD)).toMatch(/eol: lf\n.*generated: set/);
  writeFiles(root, { [GUARD]: read(root, GUARD).replaceAll("\n", "\r\n") });
  expect((await fire(root, bash(CANARY))).answer).toEqual(denial("canary"));
});

const node24 = need("node24");
it.skipIf(!node24)("runs on Node 24 without a warning", async () => {
  const input = JSON.stringify(bash(CANARY));
  const { stdout, stderr } = await run(node24, [GUARD, "preToolUse", "enforce"], {
    cwd: await governedRepo("enforce"),
    input,
  });
  expect([JSON.parse(stdout), stderr]).toEqual([denial("canary"), ""]);
});
