import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import { findInstallation } from "../github/client/connect.ts";
import type { RepoName } from "../github/client/environment.ts";
import { GitHubError, Postponed } from "../github/client/errors.ts";
import type { GitHubApp } from "../github/client/github-app.ts";
import { delayOf, type Job, keyOf, lockOf } from "../sync/job.ts";
import { createSteward, type Steward, type StewardEvent } from "../sync/steward.ts";
import { UserError } from "../text/user-error.ts";
import { LINES, type LineName, queueLineFor } from "./lines.ts";
import type { Metrics } from "./metrics.ts";
import type { Backend, Line, Verdict } from "./queue/backend.ts";

export interface Services {
  app: GitHubApp;
  backend: Backend;
  metrics: Metrics;
  log: Logger;
}

/** An outage gets about half an hour. What was refused seldom mends so soon. After that it is left to the next sweep. */
const TRIES = { outage: 14, refusal: 2 };
const RETRY_MS = { first: 1000, longest: 5 * 60_000 };
const YIELD_MS = 1000;

/** Queues and runs the jobs of one org. */
export class Org {
  readonly name: string;
  readonly policyRepo: string;
  /** The App's login, once a job has run. */
  bot: string | undefined;
  readonly #repoName: RepoName;
  readonly #services: Services;
  readonly #log: Logger;
  readonly #lines: Record<LineName, Line<Job>>;
  readonly #gathering = new Map<string, Job>();
  #installed: { id: number; steward: Steward } | undefined;
  #states: string[] = [];

  constructor(policyRepo: RepoName, services: Services) {
    this.name = policyRepo.owner.toLowerCase();
    this.policyRepo = `${policyRepo.owner}/${policyRepo.repo}`;
    this.#repoName = policyRepo;
    this.#services = services;
    this.#log = services.log.child({ org: this.name });
    const lines = Object.entries(LINES).map(([line, { atOnce }]) => {
      const work = (job: Job, failures: number): Promise<Verdict> => this.#work(job, failures);
      return [line, services.backend.openLine({ name: `${this.name}.${line}`, atOnce, work })];
    });
    this.#lines = Object.fromEntries(lines);
  }

  async enqueue(jobs: Job[]): Promise<void> {
    for (const job of jobs) {
      if (delayOf(job) > 0) this.#gather(job).catch((err) => this.#log.warn({ err, job }, "Could not queue a job."));
      else await this.#add(job);
    }
  }

  sizes(): Promise<{ org: string; line: string; size: number }[]> {
    const lines = Object.entries(this.#lines);
    return Promise.all(lines.map(async ([line, jobs]) => ({ org: this.name, line, size: await jobs.size() })));
  }

  async close(): Promise<void> {
    await Promise.all(Object.values(this.#lines).map((line) => line.close()));
  }

  #add(job: Job): Promise<void> {
    return this.#lines[queueLineFor(job)].add(keyOf(job), job);
  }

  /** The first of a kind sets the time, and the last is the one that runs. */
  async #gather(job: Job): Promise<void> {
    const key = keyOf(job);
    const isFirst = !this.#gathering.has(key);
    this.#gathering.set(key, job);
    if (!isFirst) return;
    await sleep(delayOf(job));
    const latest = this.#gathering.get(key) ?? job;
    this.#gathering.delete(key);
    await this.#add(latest);
  }

  async #work(job: Job, failures: number): Promise<Verdict> {
    const { backend, metrics } = this.#services;
    const line = queueLineFor(job);
    const stopTimer = metrics.jobSeconds.startTimer({ line });
    const ended = (outcome: string, verdict: Verdict): Verdict => {
      stopTimer();
      metrics.jobs.inc({ org: this.name, line, outcome });
      return verdict;
    };
    try {
      const ahead = await Promise.all(LINES[line].yieldsTo.map((other) => this.#lines[other].size()));
      if (ahead.some((size) => size > 0)) return { next: "hold-line", until: Date.now() + YIELD_MS };
      const steward = await this.#steward(job.kind === "sweep" || failures > 0);
      await this.enqueue(await backend.withLock(`${this.name}/${lockOf(job)}`, () => steward.run(job)));
      this.#log.debug({ job }, "A job is done.");
      return ended("done", { next: "done" });
    } catch (err) {
      if (err instanceof Postponed) {
        this.#log.info({ line }, err.message);
        return ended("postponed", { next: "hold-line", until: err.until });
      }
      if (failures + 1 < triesAfter(err)) {
        this.#log.warn({ err, job }, "A job failed, and will be tried again.");
        return ended("retried", { next: "retry", afterMs: Math.min(RETRY_MS.first * 2 ** failures, RETRY_MS.longest) });
      }
      this.#log.error({ err, job }, "A job failed, and is left to the next sweep.");
      return ended("failed", { next: "done" });
    }
  }

  /** An App that was removed and installed anew has another installation, so it is worth asking again now and then. */
  async #steward(askAgain: boolean): Promise<Steward> {
    if (this.#installed && !askAgain) return this.#installed.steward;
    const { app, backend } = this.#services;
    const id = await findInstallation(app, this.#repoName);
    this.bot = (await app.identity()).login;
    if (this.#installed?.id !== id) {
      const onEvent = (event: StewardEvent): void => this.#note(event);
      const steward = createSteward({
        github: app.installation(id),
        policyRepo: this.policyRepo,
        hasPeers: backend.isShared,
        onEvent,
      });
      this.#installed = { id, steward };
    }
    return this.#installed.steward;
  }

  #note(event: StewardEvent): void {
    if (event.kind === "wrote") {
      this.#log.info({ repo: event.repo, url: event.url }, event.did);
      return;
    }
    this.#log.info({ states: event.states }, "Surveyed the org.");
    this.#services.metrics.lastSweep.set({ org: this.name }, Date.now() / 1000);
    this.#states = [...new Set([...this.#states, ...Object.keys(event.states)])];
    for (const state of this.#states) {
      this.#services.metrics.repos.set({ org: this.name, state }, event.states[state] ?? 0);
    }
  }
}

function triesAfter(error: unknown): number {
  const refused = error instanceof GitHubError ? !error.transient : error instanceof UserError;
  return refused ? TRIES.refusal : TRIES.outage;
}
