import { setTimeout as sleep } from "node:timers/promises";
import type { RateLimiterRes } from "rate-limiter-flexible";
import { Postponed } from "./errors.ts";
import { type Counters, type Unrecorded, Window } from "./window.ts";

/** Most urgent first: checks on pull requests, then rollbacks, then sweeps and rollouts. */
export const LANES = ["check", "rollback", "routine"] as const;
export type Lane = (typeof LANES)[number];

/** What the org has set. Left out, each is paced for github.com, and not at all on a server without rate limits. */
export interface Pace {
  writesPerHour?: number | undefined;
  pullRequestsPerHour?: number | undefined;
}

export interface BudgetOptions extends Pace {
  counters: Counters;
  /** Whether to assume that a process before this one spent most of the last hour's writes. */
  startLow: boolean;
  /** The longest wait, in milliseconds, that is sat out. A longer one is thrown as `Postponed`. */
  patience: number;
  /** Ends every wait. */
  signal?: AbortSignal;
}

/**
 * GitHub does not say which writes count against the hour, so all are taken to. But a required check cannot be
 * rationed: a commit of ours books its check in advance, and people's checks live on what a rollout leaves.
 */
const HOURLY_WRITES = { read: 0, "check-run": 0, write: 1, "pull-request": 1, commit: 2 };

export interface Cost {
  resource: "core" | "graphql";
  effect: keyof typeof HOURLY_WRITES;
}

export const GITHUB_PACE = { writesPerHour: 500, pullRequestsPerHour: 100 };
/** Tree, commit, branch, pull request and check. */
const WRITES_PER_PULL_REQUEST = 5;
/** How much of each limit a lane may fill. The rest is held for the lanes above it. */
export const SHARE: Record<Lane, number> = { check: 1, rollback: 0.95, routine: 0.8 };

/** GitHub allows 900 reads, 80 writes and 60 s of GraphQL time in a minute. */
const PER_MINUTE = { reads: 850, writes: 75, graphqlMs: 50_000 };
const SPENT_BEFORE_START = 0.75;
const MINUTE = { seconds: 60, slots: 6 };
const HOUR = { seconds: 3600, slots: 40 };

interface Wait {
  until: number;
  reason: string;
}

/** Everything that one installation may spend. Instances that share `counters` share the budget. */
export class Budget {
  readonly #key: string;
  readonly #options: BudgetOptions;
  readonly #windows: Record<"reads" | "graphqlMs" | "writes" | "content" | "pullRequests", Window>;
  readonly #quotas = new Map<string, { limit: number; remaining: number; reset: number }>();
  readonly #waitingToWrite: Record<Lane, number> = { check: 0, rollback: 0, routine: 0 };
  #serverHasLimits = false;

  constructor(key: string, options: BudgetOptions) {
    this.#key = key;
    this.#options = options;
    this.#windows = {
      reads: new Window(options.counters, `${key}:reads`, MINUTE),
      graphqlMs: new Window(options.counters, `${key}:graphql-ms`, MINUTE),
      writes: new Window(options.counters, `${key}:writes`, MINUTE),
      content: new Window(options.counters, `${key}:content`, HOUR),
      pullRequests: new Window(options.counters, `${key}:pull-requests`, HOUR),
    };
  }

  /** The pace of a rollout, which is Infinity where nothing limits it. */
  get pullRequestsPerHour(): number {
    const byWrites = (this.#perHour("writesPerHour") * SHARE.routine) / WRITES_PER_PULL_REQUEST;
    return Math.min(this.#perHour("pullRequestsPerHour"), byWrites);
  }

  /** Waits until the request may be sent, and books it. */
  async admit(lane: Lane, cost: Cost): Promise<void> {
    do await this.#sitOut(() => this.#waits(lane, cost));
    while (!(await this.#claim(lane, cost)));
    if (this.#serverHasLimits) await this.#windows[cost.effect === "read" ? "reads" : "writes"].spend(1);
    if (HOURLY_WRITES[cost.effect] > 0) await this.#windows.content.spend(HOURLY_WRITES[cost.effect]);
  }

  async ensureRoomForPullRequest(lane: Lane): Promise<void> {
    await this.#sitOut(() => [this.#roomForContent(lane, WRITES_PER_PULL_REQUEST), this.#roomForPullRequest(lane)]);
  }

  /** Learns from an answer's headers what is left of the hourly quota. */
  async settle({ resource }: Cost, headers: Record<string, unknown>, milliseconds: number): Promise<void> {
    const [limit, remaining, reset] = ["limit", "remaining", "reset"].map((name) => headers[`x-ratelimit-${name}`]);
    if (limit !== undefined) {
      this.#serverHasLimits = true;
      this.#quotas.set(resource, { limit: Number(limit), remaining: Number(remaining), reset: Number(reset) * 1000 });
    }
    if (this.#serverHasLimits && resource === "graphql") await this.#windows.graphqlMs.spend(Math.ceil(milliseconds));
  }

  /** GitHub said "too many". Stops the whole installation, and after a refused write halves its pace for an hour. */
  async pause({ effect }: Cost, told: number | undefined): Promise<void> {
    const { counters } = this.#options;
    this.#serverHasLimits = true;
    const paused = await this.#flag("paused");
    const seconds = told ?? (paused ? 0 : await this.#nextBackOff());
    if ((paused?.msBeforeNext ?? 0) < seconds * 1000) await counters.set(`${this.#key}:paused`, 1, Math.ceil(seconds));
    if (effect !== "read") await counters.set(`${this.#key}:slowed`, 1, HOUR.seconds);
  }

  wait(milliseconds: number): Promise<void> {
    return sleep(milliseconds, undefined, { signal: this.#options.signal });
  }

  /** In seconds: a minute, and twice the last if that has only just ended. */
  async #nextBackOff(): Promise<number> {
    const { counters } = this.#options;
    const last = await this.#flag("back-off");
    const seconds = last ? Math.min(2 * last.consumedPoints, HOUR.seconds) : MINUTE.seconds;
    await counters.set(`${this.#key}:back-off`, seconds, 2 * seconds);
    return seconds;
  }

  async #sitOut(waits: () => Promise<Wait>[]): Promise<void> {
    for (;;) {
      this.#options.signal?.throwIfAborted();
      const { until, reason } = (await Promise.all(waits())).reduce((a, b) => (b.until > a.until ? b : a));
      const left = until - Date.now();
      if (left <= 0) return;
      if (left > this.#options.patience) throw new Postponed(reason, until);
      await this.wait(left);
    }
  }

  #waits(lane: Lane, { resource, effect }: Cost): Promise<Wait>[] {
    const waits = [this.#endOfPause(), this.#roomInQuota(lane, resource)];
    if (HOURLY_WRITES[effect] > 0) waits.push(this.#roomForContent(lane, HOURLY_WRITES[effect]));
    if (effect === "pull-request") waits.push(this.#roomForPullRequest(lane));
    if (!this.#serverHasLimits) return waits;
    waits.push(this.#roomInMinute(lane, effect === "read" ? "reads" : "writes"));
    if (resource === "graphql") waits.push(this.#roomInMinute(lane, "graphqlMs"));
    return waits;
  }

  async #endOfPause(): Promise<Wait> {
    const paused = await this.#flag("paused");
    return { until: paused ? Date.now() + paused.msBeforeNext : 0, reason: "GitHub has asked us to slow down." };
  }

  async #roomInQuota(lane: Lane, resource: Cost["resource"]): Promise<Wait> {
    const quota = this.#quotas.get(resource);
    const spent = quota && quota.limit - quota.remaining >= quota.limit * SHARE[lane];
    return { until: spent ? quota.reset + 1000 : 0, reason: "GitHub's hourly quota of requests is nearly used up." };
  }

  async #roomInMinute(lane: Lane, name: keyof typeof PER_MINUTE): Promise<Wait> {
    const until = await this.#windows[name].roomAt(1, PER_MINUTE[name] * SHARE[lane]);
    return { until, reason: "This minute's requests are used up." };
  }

  async #roomForContent(lane: Lane, writes: number): Promise<Wait> {
    const reason = "This hour's writes are used up.";
    const perHour = this.#perHour("writesPerHour");
    if (perHour === Infinity) return { until: 0, reason };
    const slowed = lane === "routine" && (await this.#flag("slowed"));
    const limit = perHour * SHARE[lane] * (slowed ? 0.5 : 1);
    const unrecorded = await this.#unrecorded(Math.min(limit, perHour * SHARE.routine) * SPENT_BEFORE_START);
    return { until: await this.#windows.content.roomAt(writes, limit, unrecorded), reason };
  }

  /** The cap spares the org's CI, which matters less than a rollback. */
  #pullRequestCap(lane: Lane): number {
    return lane === "routine" ? this.#perHour("pullRequestsPerHour") : Infinity;
  }

  async #roomForPullRequest(lane: Lane): Promise<Wait> {
    const cap = this.#pullRequestCap(lane);
    const until = cap === Infinity ? 0 : await this.#windows.pullRequests.roomAt(1, cap);
    return { until, reason: `The cap of ${cap} pull requests an hour is reached.` };
  }

  /** Counters are lost with the process, or with Redis. The moment at which counting began is lost with them. */
  async #unrecorded(amount: number): Promise<Unrecorded | undefined> {
    const { counters, startLow } = this.#options;
    if (!startLow) return undefined;
    const began = (await counters.get("began")) ?? (await counters.set("began", Date.now(), 0));
    return { before: began.consumedPoints, amount };
  }

  /** Takes what other jobs, which found room at the same moment, may want too. */
  async #claim(lane: Lane, { effect }: Cost): Promise<boolean> {
    if (effect !== "read" && this.#serverHasLimits && !(await this.#takeTurnToWrite(lane))) return false;
    return effect !== "pull-request" || this.#windows.pullRequests.claim(this.#pullRequestCap(lane));
  }

  /** Writes go a second apart, and a lane lets those above it go first. */
  async #takeTurnToWrite(lane: Lane): Promise<boolean> {
    const { counters } = this.#options;
    const yields = LANES.slice(0, LANES.indexOf(lane)).some((above) => this.#waitingToWrite[above] > 0);
    const turn = yields ? undefined : await counters.penalty(`${this.#key}:turn`, 1, { customDuration: 1 });
    if (turn?.isFirstInDuration) return true;
    this.#waitingToWrite[lane]++;
    await this.wait(turn?.msBeforeNext ?? 1000).finally(() => this.#waitingToWrite[lane]--);
    return false;
  }

  /** In memory, a counter can still be read for a moment after it has expired. */
  async #flag(name: string): Promise<RateLimiterRes | undefined> {
    const flag = await this.#options.counters.get(`${this.#key}:${name}`);
    return flag && flag.msBeforeNext > 0 ? flag : undefined;
  }

  #perHour(name: keyof Pace): number {
    return this.#options[name] ?? (this.#serverHasLimits ? GITHUB_PACE[name] : Infinity);
  }
}
