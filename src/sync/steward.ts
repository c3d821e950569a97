import type { GitHub } from "../github/client/github.ts";
import { tallyOf } from "../report/fleet/summary.ts";
import { type Fleet, publishableReport, reportOf } from "../rollout/fleet.ts";
import type { FleetReport } from "../rollout/fleet-report.ts";
import { hasStarted } from "../rollout/policy.ts";
import { checkCommit, previewPlan } from "./check.ts";
import { writesAfter } from "./follow-up.ts";
import { type Job, laneOf } from "./job.ts";
import { PolicyError } from "./load-policy.ts";
import { fleetOf, fleetOnRecord, Org } from "./org.ts";
import { publish } from "./publish.ts";
import { lookAtRepo, writeToRepo } from "./repo-jobs.ts";
import { surveyOrg } from "./survey.ts";

export interface StewardOptions {
  github: GitHub;
  /** "owner/name". Its owner is the org. */
  policyRepo: string;
  /** Whether other instances share the org's jobs. */
  hasPeers?: boolean;
  onEvent?(event: StewardEvent): void;
  /** How many repos a survey has read so far. */
  onProgress?(done: number, total: number): void;
}

export type StewardEvent =
  { kind: "wrote"; repo: string; did: string; url?: string } | { kind: "surveyed"; states: Record<string, number> };

export type Readers = "the token's owner" | "the policy repo's";

/** One org's loop. Keep one for each org: it holds the caches. */
export interface Steward {
  /** Gives the jobs that follow. On `Postponed`, run it again at `until`; after any other error it is safe to retry. */
  run(job: Job): Promise<Job[]>;
  /** The same as the job, but a policy that cannot be used is thrown, and is not put on the dashboard. */
  sweep(): Promise<Job[]>;
  /** How the org stands, by the last sweep and the jobs since. With no sweep yet, it looks. */
  report(readers: Readers): Promise<FleetReport>;
  /** How it would stand under the policy on this branch or commit. */
  preview(readers: Readers, ref: string): Promise<FleetReport>;
}

export function createSteward(options: StewardOptions): Steward {
  const org = new Org(options);
  return {
    run: (job) =>
      run(org, job).catch((error) => {
        if (!(error instanceof PolicyError) || job.kind !== "sweep") throw error;
        // People will look for the reason on the dashboard. That job puts it there, and then fails with it.
        return [{ kind: "publish", since: Date.now() }];
      }),
    sweep: () => sweep(org, org.github),
    async report(readers) {
      const survey = org.survey ?? (await surveyOrg(org, org.github)).survey;
      const archive = org.reportFile.last?.value ?? (await org.reportFile.read(org.github, survey.home));
      return reportFor(readers, fleetOnRecord(org, survey, archive));
    },
    async preview(readers, ref) {
      const { policy } = await org.proposal(org.github, ref);
      return reportFor(readers, fleetOf((await surveyOrg(org, org.github, { proposed: policy })).survey));
    },
  };
}

function reportFor(readers: Readers, fleet: Fleet): FleetReport {
  return (readers === "the policy repo's" ? publishableReport : reportOf)(fleet, Date.now());
}

function run(org: Org, job: Job): Promise<Job[]> {
  const github = org.github.inLane(laneOf(job));
  switch (job.kind) {
    case "sweep":
      return sweep(org, github);
    case "repo":
      return lookAtRepo(org, github, job);
    case "withdraw":
    case "deliver":
      return writeToRepo(org, github, job);
    case "check":
      return checkCommit(org, github, job);
    case "preview":
      return previewPlan(org, github, job);
    case "publish":
      return publish(org, github, job);
  }
}

async function sweep(org: Org, github: GitHub): Promise<Job[]> {
  const { survey, checks } = await org.inSurveyTurn(() => surveyOrg(org, github, { findUnchecked: true }));
  const { policy, standings } = fleetOf(survey);
  org.started ||= hasStarted(policy);
  org.tell({ kind: "surveyed", states: tallyOf(standings.map(({ row }) => row)) });

  return [...writesAfter(survey), ...checks, { kind: "publish", since: survey.startedAt }];
}
