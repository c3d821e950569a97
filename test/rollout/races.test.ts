import { describe, expect, test } from "vitest";
import type { Sandbox } from "../sandbox/index.ts";
import type { App } from "../support/app.ts";
import {
  appFor,
  BRANCH,
  CHECK,
  deliveries,
  oneWave,
  onlyPull,
  orgWith,
  release,
  rows,
  SCRIPT,
  script,
  smallPolicy,
  states,
  sync,
  writesDuring,
} from "./support.ts";

const READ_PULL = "GET /repos/{owner}/{repo}/pulls/{pull_number}";
const EDIT_PULL = "PATCH /repos/{owner}/{repo}/pulls/{pull_number}";
const OPEN_PULL = "POST /repos/{owner}/{repo}/pulls";
const PAUSED = { "rollout.yml": oneWave(undefined, "paused: true") };

async function offered() {
  const github = await orgWith(["api"]);
  await sync(github, github.appEnv);
  const pull = onlyPull(github.repo("api"));
  return { github, pull, body: pull.body };
}

describe("a pull request that a person settles just after our look", () => {
  test.each([
    ["merge", READ_PULL, 0, "current"],
    ["merge", EDIT_PULL, 2, "current"],
    ["close", READ_PULL, 0, "behind"],
  ] as const)("is not marked withdrawn: a %s before %s", async (action, moment, edits, state) => {
    const { github, pull, body } = await offered();
    github.policy.commit(PAUSED);
    github.faults.before(moment, () => pull[action]());
    const writes = await writesDuring(github, () => sync(github, github.appEnv));
    expect([pull.body, writes.filter((write) => write === EDIT_PULL).length]).toEqual([body, edits]);
    expect(await states(github)).toEqual({ api: state });
  });

  test("does not get our word for a body that someone else wrote", async () => {
    const { github, pull, body } = await offered();
    pull.edit({ body: body.replace('"mode":"enforce"', '"mode":"audit"'), as: "mallory" });
    github.policy.commit(PAUSED);
    github.faults.before(EDIT_PULL, () => pull.merge());
    await sync(github, github.appEnv);
    expect(pull.body).toMatch(/^<!-- hooksteward \{\} -->/);
    expect([pull.body.includes("Withdrawn"), await states(github)]).toEqual([false, { api: "current" }]);
  });

  test("is declined as it was offered, when closed as it is being updated", async () => {
    const { github, pull, body } = await offered();
    github.policy.commit(release(2));
    github.faults.before(EDIT_PULL, () => pull.close());
    await sync(github, github.appEnv);
    expect([pull.body, deliveries(github).length]).toEqual([body, 1]);
  });

  test.each([
    ["mutation updateRefs", "behind", 1],
    [EDIT_PULL, "current", 0],
  ])("says which release it delivered, when merged before %s", async (moment, state, open) => {
    const { github, pull, body } = await offered();
    const [older, newer] = [github.policy.head(), github.policy.commit(release(2))];
    github.faults.before(moment, () => pull.merge());
    await sync(github, github.appEnv);
    expect((await rows(github)).api).toMatchObject({ state, holds: { release: open ? older : newer } });
    expect([pull.body === body, deliveries(github).length]).toEqual([open === 1, open]);
  });
});

describe("the App's check on its own new pull request", () => {
  /** The App has opened it, and has not heard of that yet. */
  async function opened(beforeOpening = (_: Sandbox): unknown => undefined) {
    const strict = "$&{ name: strict, topics: [pci], release: latest, mode: enforce }$&";
    const github = await orgWith(["api"], {
      policy: smallPolicy(oneWave("release: latest").replace("\n  - ", strict)),
    });
    github.faults.before(OPEN_PULL, () => beforeOpening(github));
    github.webhooks.hold();
    const app = await appFor(github);
    const pull = onlyPull(github.repo("api"));
    async function hear() {
      const since = github.requests.length;
      await github.webhooks.release((held) => held.filter(({ event }) => event === "pull_request"));
      await app.idle();
      return github.requests.slice(since).filter(({ path }) => !path.includes("/hooks-policy/"));
    }
    return { github, app, pull, hear };
  }

  test("reads at most the policy's head, and says what a re-run says after reading the commit", async () => {
    const { github, app, pull, hear } = await opened();
    const requests = await hear();
    expect(requests.filter(({ path }) => path.includes("/api/")).map(({ operation }) => operation)).toEqual([
      "POST /repos/{owner}/{repo}/check-runs",
    ]);
    expect(requests.length).toBeLessThanOrEqual(2);
    const first = pull.check(CHECK);
    expect(first).toMatchObject({ conclusion: "success", summary: expect.stringContaining(github.policy.head()) });
    github.repo("api").rerun(first);
    await app.idle();
    expect(pull.check(CHECK)).not.toBe(first);
    expect(pull.check(CHECK).externalId).toBe(first.externalId);
  });

  test("fails a commit that someone slipped onto the branch before it was opened", async () => {
    const { pull, hear } = await opened((github) => {
      const api = github.repo("api");
      const { message } = api.commitAt(BRANCH);
      api.commit({ [SCRIPT]: script(9) }, { branch: BRANCH, message, as: "mallory", author: github.app.botLogin });
    });
    await hear();
    expect(pull.check(CHECK)?.conclusion).toBe("failure");
  });

  test.each([
    ["a sweep has seen that", (app: App) => app.sweep()],
    ["it has waited long", (app: App) => app.advance(20 * 60_000)],
  ])("fails the audit files in a repo that has joined an enforcing wave, once %s", async (_, wait) => {
    const { github, app, pull, hear } = await opened();
    const api = github.repo("api");
    const audit = api.head(BRANCH);
    api.setTopics(["pci"]);
    await wait(app);
    await hear();
    const results = api.checkRuns(audit).map(({ conclusion }) => conclusion);
    expect([pull.state, [...new Set(results)]]).toEqual(["open", ["failure"]]);
  });

  test("fails, and withdraws it, after a pause whose webhook was lost", async () => {
    const { github, app, pull, hear } = await opened();
    github.policy.commit(PAUSED);
    await app.advance(60_000);
    await hear();
    expect([pull.check(CHECK)?.conclusion, pull.state]).toEqual(["failure", "closed"]);
  });
});
