import { CHECK_NAME } from "../../src/rollout/names.ts";
import type { Exchange } from "../../test/sandbox/http/exchange.ts";
import { goal, printTable } from "../measure.ts";
import { deliverOverRest } from "./baseline.ts";
import { expectCount, ownFiles, startOrg, withApp } from "./org.ts";

const REPOS = 100;

/** Requests that name one target repo and no other. A sweep's name many, and are counted with the sweep. */
function isAboutOneRepo({ path, body }: Exchange): boolean {
  const query = (body as { query?: string } | undefined)?.query ?? "";
  return new Set(`${path} ${query}`.match(/repo-\d+/g)).size === 1;
}

export async function pullRequest(): Promise<void> {
  const github = await startOrg();
  const repos = github.org.createRepos(REPOS, (index) => ({ files: ownFiles(index) }));
  const tally = { reads: 0, writes: 0 };
  github.observe((request) => {
    if (isAboutOneRepo(request)) tally[request.write ? "writes" : "reads"]++;
  });
  const perRepo = () => {
    const figures = [tally.reads / REPOS, tally.writes / REPOS];
    Object.assign(tally, { reads: 0, writes: 0 });
    return figures;
  };

  // The webhooks are kept back, so that the check which they ask for is counted apart.
  github.webhooks.hold();
  const [delivery, check] = await withApp(github, async (app) => {
    await app.idle();
    const beforeWebhooks = perRepo();
    await github.webhooks.release();
    await app.idle();
    return [beforeWebhooks, perRepo()];
  });
  expectCount("checked pull requests", github.org.pulls("open").filter((pull) => pull.check(CHECK_NAME)).length, REPOS);

  const [pull] = repos[0].pulls();
  const files = Object.fromEntries(pull.changedPaths.map((path) => [path, repos[0].file(path, pull.head) ?? ""]));
  github.clearRequests();
  await deliverOverRest(github, github.org.createRepo("baseline").fullName, files);
  const baseline = github.counts();
  await github.close();

  printTable(`A new pull request of ${pull.changedPaths.length} files`, [
    ["", "Reads", "Writes"],
    ["Delivering it", ...delivery],
    ["Baseline: one REST write per file", baseline.reads, baseline.writes],
    ["The App's check on it, afterwards", ...check],
  ]);
  goal("reads to deliver and check", delivery[0] + check[0], { atMost: 1 });
  goal("writes to deliver", delivery[1], { atMost: 4 });
}
