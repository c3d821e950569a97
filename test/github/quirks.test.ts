import { expect, test } from "vitest";
import { BatchSize } from "../../src/github/batch.ts";
import { postCheck } from "../../src/github/checks.ts";
import { connect } from "../../src/github/client/connect.ts";
import {
  ASSIGNMENT,
  BRANCH,
  CHECK,
  cli,
  deliveredOrg,
  oneWave,
  onlyPull,
  orgWith,
  report,
  smallPolicy,
  states,
  sync,
} from "../rollout/support.ts";

test("a dashboard that GitHub does not list yet is not made again", async () => {
  const github = await orgWith(["api"], { lag: 3_600_000 });
  github.policy.openIssue({ title: "Someone's question" });
  await sync(github);
  await sync(github);
  expect(github.policy.issues().map(({ title }) => title)).toEqual(["Someone's question", "Hooksteward dashboard"]);
});

test("forks' branches with the name of ours do not hide our pull request from a pause", async () => {
  const github = await orgWith(["api"]);
  await sync(github);
  const ours = onlyPull(github.repo("api"));
  for (const as of ["ann", "bob", "cat"])
    github.repo("api").openPull({ fork: true, head: BRANCH, files: { a: as }, as });
  github.policy.commit({ "rollout.yml": oneWave(undefined, "paused: true") });
  await sync(github);
  expect(ours.state).toBe("closed");
});

test("a body whose last editor has deleted their account is still not ours", async () => {
  const github = await orgWith(["api"]);
  const repo = github.repo("api");
  await sync(github, github.appEnv);
  const pull = onlyPull(repo);
  pull.merge();
  pull.edit({ body: pull.body.replace(/"delivers":\{.*?\}/, '"delivers":null'), as: "mallory" });
  github.deleteAccount("mallory");
  repo.commit({ [ASSIGNMENT]: null });
  expect(await states(github, github.appEnv)).toEqual({ api: "drifted" });
});

test("an admin who is exempt from branch protection still sees it", async () => {
  const github = await deliveredOrg(["api"], { policy: smallPolicy(oneWave(undefined, "required_check: true")) });
  github.repo("api").protect({ classic: true, checks: [CHECK] });
  github.policy.protect({ classic: true });
  expect(await report(github)).toMatchObject({ alerts: [], repos: [{ state: "current" }] });
});

test("a repo with pull requests turned off is told apart from one that is missing", async () => {
  const github = await orgWith(["api"]);
  github.repo("api").configure({ hasPullRequests: false });
  const { stdout, stderr } = await cli(github, ["sync"]);
  expect(stdout + stderr).toContain("Pull requests may be turned off");
});

test("a check's summary is cut to GitHub's limit, which is in bytes", async () => {
  const github = await orgWith(["api"]);
  const pull = github.repo("api").openPull({ files: { a: "a" } });
  const verdict = { passes: false, title: "Long", summary: "変".repeat(30_000) };
  await postCheck((await connect(github.appEnv)).github, { repo: "acme/api", head: pull.headSha, verdict });
  expect(pull.check(CHECK)?.summary).toMatch(/^変{20000,}…$/);
});

test("a query grows no further than GitHub's time allows", () => {
  const size = new BatchSize(50, 400);
  size.succeeded(50, 5000);
  expect(size.value).toBe(60);
  size.succeeded(60, 100);
  expect(size.value).toBe(120);
});
