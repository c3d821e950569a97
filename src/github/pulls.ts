import type { Pull, RepoSnapshot } from "../rollout/snapshot.ts";
import { errorFrom } from "./batch.ts";
import { advisedIf } from "./client/errors.ts";
import type { GitHub } from "./client/github.ts";
import { overtakenIf } from "./commits.ts";
import { nameOf } from "./objects.ts";

export type PullHandle = Pick<Pull, "number" | "nodeId" | "url">;

interface PullText {
  title: string;
  body: string;
  base: string;
}

/** GitHub allows one open pull request from a branch, so a repeat cannot make a second. */
export async function openPull(github: GitHub, repo: string, head: string, text: PullText): Promise<PullHandle> {
  const { data } = await github.rest.pulls
    .create({ ...nameOf(repo), head, ...text })
    .catch(overtakenIf(/already exists|no commits between/i))
    .catch(advisedIf([404, 410], "Pull requests may be turned off in the repo's settings."));
  return { number: data.number, nodeId: data.node_id, url: data.html_url };
}

export type PullEdit = Partial<PullText> & { state?: "open" | "closed" };

interface PullNow extends Pick<Pull, "state" | "head"> {
  title: string;
}

export async function readPull(github: GitHub, repo: string, { number }: PullHandle): Promise<PullNow> {
  return pullNow(await github.rest.pulls.get({ ...nameOf(repo), pull_number: number }));
}

/** Gives the pull request as the edit left it. */
export async function editPull(github: GitHub, repo: string, { number }: PullHandle, edit: PullEdit): Promise<PullNow> {
  return pullNow(await github.rest.pulls.update({ ...nameOf(repo), pull_number: number, ...edit }));
}

function pullNow({ data }: Awaited<ReturnType<GitHub["rest"]["pulls"]["get"]>>): PullNow {
  const state = data.merged ? "MERGED" : data.state === "open" ? "OPEN" : "CLOSED";
  return { state, head: data.head.sha, title: data.title };
}

export async function addLabels(github: GitHub, repo: string, { number }: PullHandle, labels: string[]): Promise<void> {
  await github.rest.issues.addLabels({ ...nameOf(repo), issue_number: number, labels });
}

/** GitHub refuses where nothing holds the merge back. The pull request then waits for a person. */
export async function enableAutoMerge(
  github: GitHub,
  pull: PullHandle,
  mergeMethod: RepoSnapshot["autoMergeMethod"],
): Promise<void> {
  await github.graphql(
    "mutation ($input: EnablePullRequestAutoMergeInput!) { enablePullRequestAutoMerge(input: $input) { clientMutationId } }",
    { input: { pullRequestId: pull.nodeId, mergeMethod } },
  );
}

export async function disableAutoMerge(github: GitHub, pull: PullHandle): Promise<void> {
  const { errors } = await github.graphql(
    "mutation ($input: DisablePullRequestAutoMergeInput!) { disablePullRequestAutoMerge(input: $input) { clientMutationId } }",
    { input: { pullRequestId: pull.nodeId } },
  );
  if (errors.length > 0) throw errorFrom(errors);
}
