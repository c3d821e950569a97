import type { Context } from "probot";
import { BRANCH, PROMOTION_BRANCH } from "../rollout/names.ts";
import { type Job, jobsForPush } from "../sync/job.ts";

/** The events that the App acts on. app.yml subscribes to them, but for the installation's, which every App gets. */
export const EVENTS = [
  "push",
  "pull_request",
  "merge_group",
  "check_run",
  "check_suite",
  "repository",
  "custom_property",
  "custom_property_values",
  "team",
  "repository_ruleset",
  "branch_protection_rule",
  "installation",
  "installation_repositories",
] as const;

type Name = (typeof EVENTS)[number];
export type Event = { [N in Name]: Pick<Context<N>, "payload"> & { name: N } }[Name];

const SWEEP: Job = { kind: "sweep" };

/** The login of the org that an event is about. */
export function orgOf(payload: object): string | undefined {
  type Account = { login?: string } | null;
  const { repository, organization, installation } = payload as {
    repository?: { owner?: Account } | null;
    organization?: Account;
    installation?: { account?: Account };
  };
  return repository?.owner?.login ?? organization?.login ?? installation?.account?.login;
}

/** An event only says "look again". There is no need to, after what `bot` itself did to its own branch. */
export function jobsFor(event: Event, policyRepo: string, bot: string | undefined): Job[] {
  const isEcho = bot !== undefined && event.payload.sender?.login === bot;
  switch (event.name) {
    case "push":
      return isEcho && event.payload.ref === `refs/heads/${BRANCH}` ? [] : jobsForPush(event.payload, policyRepo);
    case "pull_request":
      return jobsForPullRequest(event.payload, policyRepo, isEcho);
    case "merge_group": {
      const { action, repository, merge_group: group } = event.payload;
      if (action !== "checks_requested" || !repository) return [];
      return [{ kind: "check", repo: repository.name, head: group.head_sha, base: group.base_sha }];
    }
    case "check_run":
    case "check_suite": {
      const { payload } = event;
      if (payload.action !== "rerequested" && payload.action !== "requested_action") return [];
      const head = "check_run" in payload ? payload.check_run.head_sha : payload.check_suite.head_sha;
      return [{ ...checkOf(payload.repository, head), rerun: true }];
    }
    case "repository":
    case "custom_property_values":
    case "repository_ruleset":
    case "branch_protection_rule": {
      const { repository } = event.payload;
      return repository && !is(repository, policyRepo) ? [{ kind: "repo", repo: repository.name }] : [SWEEP];
    }
    case "installation":
      return ["deleted", "suspend"].includes(event.payload.action) ? [] : [SWEEP];
    default:
      return [SWEEP];
  }
}

function jobsForPullRequest(payload: Context<"pull_request">["payload"], policyRepo: string, isEcho: boolean): Job[] {
  const { action, repository, pull_request: pull } = payload;
  const jobs: Job[] = [];
  const retargeted = payload.action === "edited" && payload.changes.base !== undefined;
  const hasNewHead = ["opened", "reopened", "synchronize"].includes(action) || retargeted;
  if (hasNewHead && pull.base.ref === repository.default_branch) jobs.push(checkOf(repository, pull.head.sha));
  if (pull.head.repo?.id !== repository.id || (isEcho && !pull.merged)) return jobs;
  if (pull.head.ref === BRANCH && (retargeted || ["closed", "reopened", "synchronize"].includes(action))) {
    jobs.push({ kind: "repo", repo: repository.name });
  }
  if (pull.head.ref === PROMOTION_BRANCH && action === "closed" && is(repository, policyRepo)) jobs.push(SWEEP);
  return jobs;
}

/** A payload's `base.sha` can be long out of date, and a bare branch name could be taken for a tag's. */
function checkOf(repository: { name: string; default_branch: string }, head: string): Extract<Job, { kind: "check" }> {
  return { kind: "check", repo: repository.name, head, base: `refs/heads/${repository.default_branch}` };
}

function is(repository: { full_name: string }, fullName: string): boolean {
  return repository.full_name.toLowerCase() === fullName.toLowerCase();
}
