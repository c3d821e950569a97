import { errorFrom, type Reply } from "../github/batch.ts";
import { GITHUB_PACE } from "../github/client/budget.ts";
import { GitHubError } from "../github/client/errors.ts";
import type { GitHub } from "../github/client/github.ts";
import { Features } from "../github/features.ts";
import { uncheckedHeads } from "../github/lookups.ts";
import { type ListedRepo, listRepos } from "../github/org-lists.ts";
import { Reader } from "../github/reader.ts";
import { type OpenPulls, type RawRepo, snapshotFrom, treesIn } from "../github/repo-query.ts";
import { isCiBehind } from "../rollout/fleet.ts";
import { earlierLabels } from "../rollout/ledger.ts";
import { CHECK_NAME } from "../rollout/names.ts";
import { hasStarted, type Policy } from "../rollout/policy.ts";
import { labelsIn, place } from "../rollout/select.ts";
import type { Head } from "../rollout/snapshot.ts";
import { unknownStanding } from "../rollout/standing.ts";
import { messageOf } from "../text/user-error.ts";
import { factsOf, readDirectory, refreshProperties } from "./directory.ts";
import type { Job } from "./job.ts";
import { isTarget, observe, type Setting } from "./observe.ts";
import type { Org, Sighting, Survey } from "./org.ts";

interface SurveyOptions {
  /** Also find the pull requests that lack the App's check. */
  findUnchecked?: boolean;
  /** Judge by this policy, which is not in force. */
  proposed?: Policy;
}

/** A policy that keeps changing must not keep a survey from ending. */
const MOST_RESTARTS = 2;

/** Looks at every repo, and writes nothing. */
export async function surveyOrg(
  org: Org,
  client: GitHub,
  options: SurveyOptions = {},
): Promise<{ survey: Survey; checks: Job[] }> {
  const github = client.readOnly();
  // A permission may have been granted since the last one.
  if (org.features.blindSpots.length > 0) org.features = new Features();
  const sightings = new Map<number, Sighting>();
  org.sightings.add(sightings);
  try {
    for (let restarts = 0; ; restarts++) {
      sightings.clear();
      const pass = await Pass.begin(org, github, options);
      if (!(await pass.run(!options.proposed && restarts < MOST_RESTARTS))) continue;
      if (options.proposed) return pass;
      const { policy, standings } = pass.survey;
      for (const [id, seen] of sightings) if (seen.policy.commit === policy.commit) standings.set(id, seen.standing);
      for (const { deviations } of standings.values()) org.glimpse(deviations);
      org.survey = pass.survey;
      return pass;
    }
  } finally {
    org.sightings.delete(sightings);
  }
}

class Pass {
  readonly survey: Survey;
  readonly checks: Job[] = [];
  readonly #org: Org;
  readonly #github: GitHub;
  readonly #reader: Reader;
  readonly #setting: Setting;
  /** Set when this pass looks for missing checks. */
  readonly #appId: number | undefined;

  static async begin(org: Org, github: GitHub, { proposed, findUnchecked }: SurveyOptions): Promise<Pass> {
    const now = Date.now();
    const { home } = await org.look(github, []);
    const policy = proposed ?? (await org.policy(github, home));
    const ledger = await org.ledger(github, home);
    const directory = await (proposed
      ? readDirectory({ github, owner: org.owner, discreet: home.public }, policy, true)
      : org.directory(github, home, policy, "whole"));
    const setting = { home, policy, directory, ledger };
    return new Pass(org, github, setting, now, findUnchecked ? (await github.identity()).appId : undefined);
  }

  private constructor(org: Org, github: GitHub, setting: Setting, startedAt: number, appId: number | undefined) {
    const { home, policy, directory } = setting;
    this.#org = org;
    this.#github = github;
    this.#reader = new Reader(github, org.cache);
    this.#setting = setting;
    this.#appId = appId;
    const pace = github.pullRequestsPerHour();
    const pullRequestsPerHour = pace === Infinity ? GITHUB_PACE.pullRequestsPerHour : pace;
    this.survey = {
      home,
      policy,
      startedAt,
      since: directory.readAt,
      standings: new Map(),
      ciIsBehind: false,
      blindSpots: [],
      pullRequestsPerHour,
    };
  }

  /** False if it stopped because the policy changed, which may be a pause or a rollback. */
  async run(mayStop: boolean): Promise<boolean> {
    const [org, github] = [this.#org, this.#github];
    const { home, policy, directory } = this.#setting;
    const listed = (await listRepos(github, org.owner)).filter(
      ({ name }) => org.fullName(name).toLowerCase() !== home.name.toLowerCase(),
    );
    const withChecks = this.#appId !== undefined && hasStarted(policy);
    const work = [this.#findUnchecked(home.name.split("/")[1] ?? "", home.openPulls, home.head, true)];
    for (let done = 0; done < listed.length; ) {
      org.showProgress(done, listed.length);
      const batch = listed.slice(done, done + Math.max(2, org.batchSize.value - 1));
      const looked = await org.look(
        github,
        batch.map(({ name }) => name),
        withChecks,
      );
      if (mayStop && looked.home.head.commit !== policy.commit) return false;
      for (const [index, repo] of batch.entries()) {
        const reply = await refreshProperties(github, org.owner, directory, repo).then(
          () => looked.replies[index],
          asReply,
        );
        work.push(this.#observe(repo, reply));
      }
      done += batch.length;
      await this.#reader.drain("full queries");
    }
    await this.#reader.finish(Promise.all(work));
    this.survey.ciIsBehind = isCiBehind([...this.survey.standings.values()]);
    this.survey.blindSpots = org.features.blindSpots;
    return true;
  }

  /** Whatever goes wrong with one repo is that repo's `unknown`. */
  async #observe(listed: ListedRepo, reply: Reply<RawRepo> | undefined): Promise<void> {
    const { home, policy, directory, ledger } = this.#setting;
    try {
      if (reply && "problems" in reply) throw errorFrom(reply.problems);
      if (!reply?.data) throw new GitHubError("GitHub lists it, but does not show it.");
      if (!isTarget(home, reply.data)) return;
      const repo = snapshotFrom(reply.data);
      const [{ standing }] = await Promise.all([
        observe(this.#org, this.#reader, this.#setting, repo, treesIn(reply.data)),
        reply.data.open &&
          repo.head &&
          !reply.data.isArchived &&
          this.#findUnchecked(repo.name, reply.data.open, repo.head, repo.requiredChecks?.includes(CHECK_NAME) ?? true),
      ]);
      this.survey.standings.set(standing.id, standing);
    } catch (error) {
      const labels = earlierLabels(ledger, listed.id, labelsIn(policy.rollout, factsOf(directory, listed)));
      const placed = { wave: place(policy.rollout, labels).wave?.name, labels };
      this.survey.standings.set(listed.id, unknownStanding(listed, placed, messageOf(error)));
    }
  }

  /** A failure here says nothing about the repo's state, and the next sweep looks again. */
  async #findUnchecked(repo: string, open: OpenPulls, { branch, commit }: Head, isAwaited: boolean): Promise<void> {
    const [appId, name] = [this.#appId, this.#org.fullName(repo)];
    if (appId === undefined) return;
    const heads = await this.#reader
      .settle(name, (need) => uncheckedHeads(need, name, open, branch, appId))
      .catch(() => []);
    this.checks.push(
      ...heads.map((head): Job => ({ kind: "check", repo, head, base: commit, ...(!isAwaited && { missed: true }) })),
    );
  }
}

function asReply(error: unknown): Reply<never> {
  if (error instanceof GitHubError) return { problems: [{ message: error.message }] };
  throw error;
}
