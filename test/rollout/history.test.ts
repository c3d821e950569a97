import { describe, expect, test } from "vitest";
import {
  BRANCH,
  cli,
  deliveredOrg,
  deliveries,
  GATE,
  mergeAll,
  oneWave,
  onlyPull,
  orgWith,
  POLICY,
  release,
  report,
  rows,
  SCRIPT,
  script,
  smallPolicy,
  states,
  sync,
  writesDuring,
} from "./support.ts";

test("each drift gets its own restoration, whether the one before was merged or declined", async () => {
  const github = await deliveredOrg(["merges", "declines"]);
  const [merges, declines] = [github.repo("merges"), github.repo("declines")];
  const intact = merges.checkout();
  for (const method of ["squash", "rebase", "merge"] as const) {
    for (const repo of [merges, declines]) repo.commit({ [GATE]: null });
    await sync(github);
    onlyPull(merges).merge({ method });
    onlyPull(declines).close();
    await sync(github);
    expect(deliveries(github)).toEqual([]);
    declines.commit(intact);
  }
  expect([merges.pulls("merged").length, declines.pulls().length]).toEqual([4, 4]);
});

test("a revert of our merge, and a drift under a newer release's pull request, are drift with one pull request", async () => {
  const github = await deliveredOrg(["reverted", "tampered", "waiting"]);
  const [reverted, tampered] = [github.repo("reverted"), github.repo("tampered")];
  const first = github.policy.head();
  github.policy.commit(release(2));
  await sync(github);
  onlyPull(reverted).merge({ method: "squash" });
  reverted.commit({ [SCRIPT]: script(1), ...github.repo("waiting").checkout(), "README.md": "reverted" });
  tampered.commit({ [GATE]: null });
  await sync(github);
  expect(await rows(github)).toMatchObject({
    reverted: { state: "drifted" },
    tampered: { state: "drifted" },
    waiting: { state: "behind", holds: { release: first } },
  });
  expect(onlyPull(tampered)).toMatchObject({ number: 2, title: "Restore the agent hook baseline" });
  expect(mergeAll(github)).toBe(3);
  expect(new Set(Object.values(await states(github)))).toEqual(new Set(["current"]));
});

test("other pull requests from our branch's name hide neither a delivery nor a refusal", async () => {
  const github = await orgWith([]);
  const repos = ["merged", "declined", "by-hand"].map((name) => github.org.createRepo(name, { visibility: "public" }));
  const [merged, declined, byHand] = repos;
  await sync(github);
  onlyPull(declined).close();
  mergeAll(github);
  byHand.deleteBranch(BRANCH);
  for (const index of [1, 2, 3, 4]) {
    const files = { [`${index}.txt`]: "text" };
    merged.openPull({ fork: true, as: `stranger${index}`, head: BRANCH, files }).merge();
    declined.openPull({ fork: true, as: `stranger${index}`, head: BRANCH, files }).close();
    // The token's own owner.
    byHand.openPull({ head: BRANCH, files }).merge();
    byHand.deleteBranch(BRANCH);
  }
  await sync(github);
  expect(deliveries(github)).toEqual([]);
  github.policy.commit(release(2));
  expect(await states(github)).toEqual({ merged: "behind", declined: "behind", "by-hand": "behind" });
});

test("a person's branch with our name, or in its way, is left alone and reported", async () => {
  const github = await orgWith(["same", "opened", "above"]);
  const mine = { "mine.txt": "mine" };
  const head = github.repo("same").commit(mine, { branch: BRANCH });
  const pull = github.repo("opened").openPull({ head: BRANCH, files: mine });
  for (const repo of [github.repo("above"), github.policy]) repo.commit(mine, { branch: "hooksteward" });
  expect(await writesDuring(github, () => sync(github))).toEqual(["POST /repos/{owner}/{repo}/issues"]);
  expect(await report(github)).toMatchObject({
    alerts: expect.arrayContaining([expect.stringContaining("has a branch named hooksteward")]),
    repos: [/one named hooksteward/, /Someone else has a pull request/, /holds someone's commits/].map((words) => ({
      needsPerson: true,
      detail: expect.stringMatching(words),
    })),
  });
  github.policy.commit({ "rollout.yml": oneWave("release: none") });
  await sync(github);
  expect([github.repo("same").head(BRANCH), pull.state]).toEqual([head, "open"]);
});

test("with a token, a body that someone has edited or wiped still counts as a delivery", async () => {
  const github = await orgWith(["edited", "wiped"]);
  await sync(github);
  const [edited, wiped] = deliveries(github);
  edited.edit({ body: `${edited.body}\n\nA summary.`, as: "summariser" });
  wiped.edit({ body: "" });
  mergeAll(github);
  github.policy.commit(release(2));
  expect(await states(github)).toEqual({ edited: "behind", wiped: "behind" });
});

test("the App carries on a token's pull requests and issues, and the other way round", async () => {
  const github = await orgWith(["api"]);
  const api = github.repo("api");
  for (const [first, second] of [
    [github.env, github.appEnv],
    [github.appEnv, github.env],
  ]) {
    api.commit({ ".gitattributes": "*.sh text eol=crlf\n" }, { as: "mallory" });
    await sync(github, first);
    expect(api.issues("open")).toMatchObject([{ body: expect.stringContaining("by mallory, in a direct push") }]);
    api.commit({ ".gitattributes": null });
    await sync(github, second);
    expect([api.issues().map(({ state }) => state), api.pulls().length]).toEqual([["closed"], 1]);
  }
});

describe("a changed topic", () => {
  const waves = `waves:
  - { name: strict, topics: [strict], release: latest, mode: enforce }
  - { name: rest, repos: ["*"], release: latest, mode: audit }\n`;

  test("weakens nothing, however the hidden line is edited", async () => {
    const github = await orgWith([], { policy: smallPolicy(waves) });
    const edits = [() => "", (body: string) => body.replace('"mode":"enforce"', '"mode":"audit"')];
    const repos = edits.map((_, index) => github.org.createRepo(`r${index}`, { topics: ["strict"] }));
    await sync(github, github.appEnv);
    for (const [index, repo] of repos.entries()) {
      const pull = onlyPull(repo);
      pull.merge();
      pull.edit({ body: edits[index](pull.body), as: "mallory" });
      repo.setTopics([]);
    }
    await sync(github, github.appEnv);
    await sync(github, github.appEnv);
    expect([deliveries(github), await states(github)]).toEqual([[], { r0: "bypassed", r1: "bypassed" }]);
  });

  test("is no bypass when rollout.yml begins to select by it afterwards", async () => {
    const github = await deliveredOrg(["api"]);
    github.repo("api").setTopics(["legacy"]);
    github.policy.commit({ "rollout.yml": oneWave(undefined, "exclude: [{ topics: [legacy], reason: Frozen }]") });
    await sync(github);
    expect(await states(github)).toEqual({ api: "excluded" });
  });
});

test("removal also clears a repo made from a governed template, and leaves no branch behind", async () => {
  const github = await deliveredOrg(["template"]);
  github.org.createRepo("copy", { files: github.repo("template").checkout() });
  github.policy.commit({ "rollout.yml": oneWave("release: none") });
  await sync(github);
  expect(mergeAll(github)).toBe(2);
  await sync(github);
  for (const repo of [github.repo("template"), github.repo("copy")]) {
    expect([Object.keys(repo.files()), repo.branches()]).toEqual([["README.md"], ["main"]]);
  }
  expect(await writesDuring(github, () => sync(github))).toEqual([]);
});

test("a baseline's policy.yaml lands as policy.yml, which no other file can overrule", async () => {
  const { [`baseline/all/${POLICY}`]: rules, ...rest } = smallPolicy();
  const github = await deliveredOrg(["api"], {
    policy: { ...rest, "baseline/all/.github/hooksteward/policy.yaml": rules },
  });
  expect(github.repo("api").file(POLICY)).toBe(rules);
});

test("new pull requests wait while CI is behind, but not for a check that waits for a person", async () => {
  const github = await orgWith([]);
  github.org.createRepos(100);
  await sync(github);
  for (const pull of deliveries(github)) github.repo(pull.repo).postCheck(pull.headSha, "ci", "in_progress");
  const late = github.org.createRepo("late");
  expect(await sync(github)).toContain("1 pull request waits for the checks on open ones");
  expect(late.pulls()).toEqual([]);
  github.clock.advance(3 * 3_600_000);
  await sync(github);
  expect(late.pulls()).toHaveLength(1);
});

test("a promotion pins a commit that has the next wave's folder, and once declined outlasts an edited README", async () => {
  const waves = `waves:
  - { name: pilot, repos: [api], release: latest, mode: enforce }
  - { name: rest, repos: ["*"], baseline: strict }
promotion: { soak: 0 }\n`;
  const github = await deliveredOrg(["api"], { policy: smallPolicy(waves) });
  const withFolder = github.policy.commit({ [`strict/all/${SCRIPT}`]: script(2) });
  await sync(github);
  const promotion = onlyPull(github.policy);
  expect(github.policy.file("rollout.yml", promotion.headSha)).toContain(withFolder);
  promotion.close();
  github.policy.commit({ "baseline/README.md": "Hello" });
  expect(await writesDuring(github, () => sync(github))).toEqual([]);
});

test("plan --ref shows what a branch of the policy repo would do", async () => {
  const github = await orgWith(["api"], { policy: smallPolicy(oneWave("mode: audit")) });
  github.policy.commit({ "rollout.yml": oneWave() }, { branch: "start" });
  expect((await cli(github, ["plan", "--ref", "start"])).stdout).toMatch(/api .*behind +add 4/);
  expect(await cli(github, ["plan", "--ref", "stat"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('no branch or commit "stat"'),
  });
});
