import type { GitHub } from "../github/client/github.ts";
import type { Job } from "./job.ts";

export interface StewardOptions {
  github: GitHub;
  /** "owner/name". Its owner is the org. */
  policyRepo: string;
  /** Told of each write that was made, and of each finished survey. */
  onEvent?(event: StewardEvent): void;
}

export type StewardEvent =
  { kind: "wrote"; repo: string; did: string; url?: string } | { kind: "surveyed"; states: Record<string, number> };

/** One org's loop. Keep one for each org: it holds the caches. */
export interface Steward {
  /** Gives the jobs that follow. On `Postponed`, run it again at `until`; after any other error it is safe to retry. */
  run(job: Job): Promise<Job[]>;
}

export function createSteward(_options: StewardOptions): Steward {
  return { run: () => Promise.reject(new Error("The loop is not built yet.")) };
}
