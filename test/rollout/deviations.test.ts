import { expect, test } from "vitest";
import type { Deviation } from "../../src/rollout/deviations.ts";
import type { Sandbox } from "../sandbox/index.ts";
import {
  appFor,
  CHECK,
  cli,
  deliveredOrg,
  GATE,
  mergeAll,
  oneWave,
  onlyPull,
  orgWith,
  release,
  report,
  SCRIPT,
  script,
  sync,
  writesDuring,
} from "./support.ts";

const SETTINGS = ".claude/settings.json";
const OFF = { [SETTINGS]: '{ "disableAllHooks": true }' };
const HOUR = 3_600_000;

/** What the dated report holds, oldest first. */
function recorded(github: Sandbox, repo?: string): Deviation[] {
  const { deviations } = JSON.parse(github.policy.file("report.json", "hooksteward/reports") ?? "");
  return deviations.filter((one: Deviation) => one.repo === (repo ?? one.repo)).reverse();
}

test("a merge and a push past the check stay on record once they are mended, each with its own end", async () => {
  const github = await deliveredOrg(["api"]);
  const api = github.repo("api");
  api.protect({ checks: [CHECK] });
  const intact = api.checkout();
  const pull = api.openPull({ files: OFF, as: "writer" });
  github.clock.advance(HOUR);
  const began = github.clock.now();
  pull.merge({ bypass: true, as: "admin" });
  await sync(github);
  const commits = [];
  for (const version of [8, 9]) {
    github.clock.advance(HOUR);
    commits.push(api.commit({ [SCRIPT]: script(version) }, { as: "mallory" }));
    api.commit({ [SETTINGS]: `{ "disableAllHooks": true, "model": "${version}" }` }, { as: "bystander" });
    await sync(github);
  }
  for (const mend of [{ [SETTINGS]: null }, intact]) {
    github.clock.advance(HOUR);
    api.commit(mend);
    await sync(github);
  }
  api.rename("renamed");
  await sync(github);

  const pushed = { kind: "drift", what: `${SCRIPT} was changed.`, route: "direct push", author: "mallory", by: null };
  const common = { repo: "renamed", checkRequired: true, outcome: "mended" };
  const list = recorded(github);
  expect(list).toMatchObject([
    { ...common, kind: "off-switch", route: "pull request", author: "writer", by: "admin" },
    ...commits.map((commit) => ({ ...common, ...pushed, commit, pullRequestUrl: null })),
  ]);
  const hour = (time: string) => Math.abs(Math.round((Date.parse(time) - began) / HOUR));
  expect(list.map(({ at, seenAt, endedAt }) => [at, seenAt, endedAt].map(hour))).toEqual([
    [0, 0, 3],
    [1, 1, 4],
    [2, 2, 4],
  ]);
  expect(await writesDuring(github, () => sync(github))).toEqual([]);
  expect((await report(github)).deviations).toEqual(list.toReversed());
  expect((await cli(github, ["report"])).stdout).toMatch(/mended 2.*pull request by admin/s);
  const csv = (await cli(github, ["report", "--format", "deviations-csv"])).stdout.trim().split("\n");
  expect(csv[0]).toMatch(/^repo,kind,what,route,by,at,commit,author,pull_request_url,check_required,/);
  expect(csv[3]).toMatch(new RegExp(`^renamed,off-switch,.*,admin,.*/pull/${pull.number},true,.*,mended$`));
});

test("the App records who really pushed, even what was taken back before it looked, and nothing else", async () => {
  const github = await orgWith(["forged", "brief", "reset", "honest"]);
  const app = await appFor(github);
  const [forged, brief, reset, honest] = ["forged", "brief", "reset", "honest"].map((name) => github.repo(name));
  for (const repo of [forged, brief, reset]) onlyPull(repo).merge();
  await app.idle();
  const [intact, delivered] = [brief.checkout(), reset.head()];

  github.webhooks.hold();
  forged.commit({ [GATE]: null }, { as: "mallory", author: "innocent" });
  brief.commit({ [GATE]: null }, { as: "mallory" });
  brief.commit(intact);
  reset.commit(OFF, { as: "mallory" });
  reset.forcePush("main", delivered);
  // Its pushes are heard of only after two deliveries and a removal.
  honest.commit({ ".vscode/settings.json": "{}" });
  onlyPull(honest).merge();
  const removal = { "rollout.yml": oneWave().replace("\n  - ", "$&{ name: out, repos: [honest], release: none }$&") };
  for (const change of [release(2), removal]) {
    github.policy.commit(change);
    await app.sweep();
    onlyPull(honest).merge();
  }
  github.policy.commit({ "rollout.yml": oneWave() });
  await github.webhooks.release((held) => [...held, ...held]);
  await app.idle();
  await app.advance(5 * 60_000);

  const pushed = { route: "direct push", by: "mallory" };
  expect(
    Object.fromEntries([forged, brief, reset, honest].map(({ name }) => [name, recorded(github, name)])),
  ).toMatchObject({
    forged: [{ ...pushed, author: "innocent", endedAt: null }],
    brief: [{ ...pushed, what: `${GATE} is missing.`, outcome: "mended" }],
    reset: [{ ...pushed, kind: "off-switch", outcome: "mended" }],
    honest: [],
  });
});

test("a force push back to an old release is not blamed on whoever merged that release", async () => {
  const github = await deliveredOrg(["api"]);
  const api = github.repo("api");
  const old = api.head();
  github.policy.commit(release(2));
  const app = await appFor(github);
  onlyPull(api).merge();
  await app.idle();
  api.forcePush("main", old, { as: "mallory" });
  await app.idle();
  await app.advance(5 * 60_000);
  const forced = { kind: "drift", route: "force push", by: "mallory", pullRequestUrl: null };
  expect(recorded(github)).toMatchObject([forced, forced]);
});

test("only a mending is called mended, and a repo that cannot be read ends nothing", async () => {
  const github = await deliveredOrg(["excluded", "deleted", "unreadable", "moved", "unrequired"]);
  const excluding = (names: string, rest = "") => ({
    "rollout.yml": oneWave(undefined, `exclude: [{ repos: [${names}], reason: R }]\n${rest}`),
  });
  github.policy.commit(excluding("old-*"));
  github.repo("unrequired").protect({ checks: [CHECK] });
  await sync(github);
  for (const name of ["excluded", "deleted", "unreadable"]) github.repo(name).commit(OFF);
  github.repo("moved").rename("old-moved");
  github.repo("unrequired").unprotect();
  await sync(github);
  github.repo("deleted").delete();
  github.repo("unreadable").configure({ failing: true });
  github.repo("unrequired").protect({ checks: [CHECK] });
  github.policy.commit(excluding("old-*, excluded", "moves: [{ repos: [old-moved], reason: R, expires: 2999-01-01 }]"));
  await cli(github, ["sync"]);
  expect(Object.fromEntries(recorded(github).map(({ repo, kind, outcome }) => [repo, [kind, outcome]]))).toEqual({
    excluded: ["off-switch", "excluded"],
    deleted: ["off-switch", "gone"],
    unreadable: ["off-switch", null],
    "old-moved": ["move", "accepted"],
    unrequired: ["required-check", "mended"],
  });
});

test("a public policy repo records a private repo's deviation without its name, people or commit", async () => {
  const github = await deliveredOrg(["secret"]);
  github.policy.setVisibility("public");
  const commit = github.repo("secret").commit(OFF, { as: "mallory" });
  await sync(github);
  expect((await report(github)).deviations).toMatchObject([{ repo: "secret", commit, author: "mallory" }]);
  mergeAll(github);
  await sync(github);
  expect(recorded(github)).toMatchObject([{ kind: "off-switch", route: "direct push", outcome: "mended" }]);
  expect(JSON.stringify(recorded(github))).not.toMatch(new RegExp(`secret|mallory|${commit}`));
});
