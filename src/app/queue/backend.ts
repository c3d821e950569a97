import type { Counters } from "../../github/client/window.ts";

/** What is to become of a job after one run. */
export type Verdict =
  | { next: "done" }
  /** It failed. The rest of its line goes on meanwhile. */
  | { next: "retry"; afterMs: number }
  /** The budget is spent, for this job and for all behind it. */
  | { next: "hold-line"; until: number };

export interface LineOptions<Job> {
  name: string;
  atOnce: number;
  /** Never rejects. */
  work(job: Job, failures: number): Promise<Verdict>;
}

/** Jobs that run in the order of their arrival. No line waits for another. */
export interface Line<Job> {
  /** Jobs with one key merge while they wait. One that comes while its like is running runs after it. */
  add(key: string, job: Job): Promise<void>;
  /** Jobs that have not ended: waiting, running, or due to be tried again. */
  size(): Promise<number>;
  /** Starts no more jobs, and waits for those that are running. */
  close(): Promise<void>;
}

/** What instances of the App must agree on. It is in this process's memory, or in Redis. */
export interface Backend {
  isShared: boolean;
  counters: Counters;
  openLine<Job>(options: LineOptions<Job>): Line<Job>;
  withLock<Result>(name: string, work: () => Promise<Result>): Promise<Result>;
  isReachable(): boolean;
  /** Calls back when jobs may have been lost. */
  onRecovery(listener: () => void): void;
  close(): void;
}
