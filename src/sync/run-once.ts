import { setTimeout as sleep } from "node:timers/promises";
import { LANES } from "../github/client/budget.ts";
import { GitHubError, Postponed } from "../github/client/errors.ts";
import { type Job, keyOf, laneOf } from "./job.ts";
import type { Steward } from "./steward.ts";

export interface Outcome {
  failures: { job: Job; error: GitHubError }[];
  /** The jobs that the budget had no room for, and the first such refusal. */
  left: Job[];
  postponed: Postponed | undefined;
}

/** Within a lane, deliveries hold up nothing but the dashboard, which tells of them. */
const LAST_KINDS: Job["kind"][] = ["deliver", "publish"];
const STAGES_PER_LANE = LAST_KINDS.length + 1;

function stageOf(job: Job): number {
  return LANES.indexOf(laneOf(job)) * STAGES_PER_LANE + LAST_KINDS.indexOf(job.kind) + 1;
}

const TRIES = 5;
const FIRST_RETRY_MS = 250;

/** Runs what a sweep has yielded and all that follows from it, with no server. It stops where the App would wait. */
export async function syncOnce(
  steward: Steward,
  jobs: Job[],
  needsChecks: () => Promise<boolean>,
  onProgress: (left: number) => void,
): Promise<Outcome> {
  const outcome: Outcome = { failures: [], left: [], postponed: undefined };
  await runAll(steward, jobs, outcome, onProgress);
  // No webhook comes for the pull requests that were just opened, so a second look finds the checks that they lack.
  const isCheck = ({ kind }: Job): boolean => kind === "check" || kind === "preview";
  if (await needsChecks()) await runAll(steward, [{ kind: "sweep" }], outcome, onProgress, isCheck);
  return outcome;
}

async function runAll(
  steward: Steward,
  first: Job[],
  outcome: Outcome,
  onProgress: (left: number) => void,
  follows = (_: Job): boolean => true,
): Promise<void> {
  // A map keeps its order, and a job that comes again keeps its place.
  const stages = Array.from({ length: LANES.length * STAGES_PER_LANE }, () => new Map<string, Job>());
  const add = (next: Job): void => {
    const job = next.kind === "publish" ? { ...next, delayMs: 0 } : next;
    stages[stageOf(job)]?.set(keyOf(job), job);
  };
  first.forEach(add);
  for (let stage = stages.find(({ size }) => size > 0); stage; stage = stages.find(({ size }) => size > 0)) {
    onProgress(stages.reduce((sum, { size }) => sum + size, 0));
    const [key, job] = stage.entries().next().value as [string, Job];
    stage.delete(key);
    try {
      (await withRetries(() => steward.run(job))).filter(follows).forEach(add);
    } catch (error) {
      if (error instanceof GitHubError) outcome.failures.push({ job, error });
      else if (!(error instanceof Postponed)) throw error;
      else {
        outcome.postponed ??= error;
        outcome.left.push(job, ...stage.values());
        stage.clear();
      }
    }
  }
}

/** Each try reads afresh, so a write that took effect before its error is not made twice. */
export async function withRetries(job: () => Promise<Job[]>): Promise<Job[]> {
  for (let tries = 1; ; tries++) {
    try {
      return await job();
    } catch (error) {
      if (!(error instanceof GitHubError && error.transient) || tries === TRIES) throw error;
      await sleep(FIRST_RETRY_MS * 2 ** (tries - 1));
    }
  }
}
