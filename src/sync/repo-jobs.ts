import type { GitHub } from "../github/client/github.ts";
import { Overtaken } from "../github/commits.ts";
import { admitted } from "../rollout/fleet.ts";
import type { Standing } from "../rollout/standing.ts";
import { Delivery } from "./deliver.ts";
import { forget, jobFor, record } from "./follow-up.ts";
import type { Basis, Job } from "./job.ts";
import { observeOne } from "./observe.ts";
import type { Org } from "./org.ts";
import { deviationsBy } from "./push.ts";

/** A change of teams starts a sweep, so after another event they may be this old. */
const TEAMS_FRESH_MS = 15 * 60_000;
/** Looks at a repo that keeps changing under our hands. */
const MOST_LOOKS = 4;

export function afterEvent(): Basis {
  return { since: Date.now() - TEAMS_FRESH_MS, afterEvent: true };
}

export async function lookAtRepo(
  org: Org,
  github: GitHub,
  { repo, push }: Extract<Job, { kind: "repo" }>,
): Promise<Job[]> {
  const seen = await observeOne(org, github.readOnly(), repo, afterEvent());
  if (!seen) return forget(org, repo);
  const { policy, standing, directory } = seen;
  const news = record(org, policy, standing, push && (await deviationsBy(push, org.fullName(repo), seen)));
  const basis = { since: directory.readAt, afterEvent: true };
  // Under a cap, only a view of the whole org tells whose turn it is. A merge here may have made room for another.
  const capped = policy.rollout.pull_requests.max_open !== undefined;
  const survey = capped && org.survey?.policy.commit === policy.commit ? org.survey : undefined;
  const nextInTurn = admitted(policy, [...(survey?.standings.values() ?? [])]).filter(
    ({ next, rollback }) => next === "open" && !rollback,
  );
  const waitsItsTurn = capped && standing.next === "open" && !standing.rollback;
  const due = standing.next && !waitsItsTurn ? [standing, ...nextInTurn] : nextInTurn;
  return [...due.map((one) => jobFor(one, basis)), ...news];
}

/** Makes a repo's writes, from a fresh look at it and at the policy. */
export async function writeToRepo(
  org: Org,
  github: GitHub,
  job: Extract<Job, { kind: "withdraw" | "deliver" }>,
): Promise<Job[]> {
  if (job.kind === "deliver" && job.opens) {
    // It was queued before CI fell behind. The sweep that finds CI caught up queues it again.
    if (org.survey?.ciIsBehind && !job.urgent && !job.afterEvent) return [];
    await github.ensureRoomForPullRequest();
  }
  for (let looks = 1; ; looks++) {
    const seenAt = Date.now();
    const seen = await observeOne(org, github, job.repo, job);
    if (!seen) return forget(org, job.repo);
    const { plan, policy, standing } = seen;
    const { step, issue } = plan;
    const delivery = new Delivery(org, github, seen, seenAt);
    try {
      if (step?.do === "withdraw") {
        await new Delivery(org, github.inLane("rollback"), seen, seenAt).withdraw(step.pull, step.why);
        // A rollback follows at once, ahead of other writes.
        return [
          standing.rollback
            ? jobFor({ ...standing, next: "open" }, { since: job.since })
            : { kind: "repo", repo: job.repo },
        ];
      }
      // What is due is no longer what this job was given its turn for.
      const outOfTurn =
        job.kind === "withdraw" || (job.urgent && !standing.rollback) || (standing.next === "open" && !job.opens);
      if (outOfTurn) return standing.next ? [{ kind: "repo", repo: job.repo }] : record(org, policy, standing);

      const url = step && (await delivery.propose(step));
      const done: Standing = {
        ...standing,
        next: undefined,
        checks: url && standing.checks === "failing" ? "fine" : standing.checks,
        row: { ...standing.row, ...(url && { pullRequest: { status: "open", url } }) },
      };
      if (issue) await delivery.settleIssue(issue);
      if (plan.deletesBranch) await delivery.deleteBranch();
      return record(org, policy, done);
    } catch (error) {
      if (!(error instanceof Overtaken) || looks === MOST_LOOKS) throw error;
    }
  }
}
