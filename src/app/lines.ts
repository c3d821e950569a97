import { type Job, laneOf } from "../sync/job.ts";

/** Each org has these lines of jobs, so that no kind of work and no org waits behind another. */
export const LINES = {
  check: { atOnce: 6, yieldsTo: [] },
  "missed-check": { atOnce: 2, yieldsTo: [] },
  preview: { atOnce: 1, yieldsTo: [] },
  "urgent-sweep": { atOnce: 1, yieldsTo: [] },
  sweep: { atOnce: 1, yieldsTo: [] },
  repo: { atOnce: 4, yieldsTo: [] },
  withdraw: { atOnce: 2, yieldsTo: [] },
  "urgent-deliver": { atOnce: 1, yieldsTo: ["withdraw"] },
  restore: { atOnce: 1, yieldsTo: ["withdraw", "urgent-deliver"] },
  deliver: { atOnce: 1, yieldsTo: ["withdraw", "urgent-deliver"] },
  publish: { atOnce: 1, yieldsTo: [] },
} as const;

export type LineName = keyof typeof LINES;

export function queueLineFor(job: Job): LineName {
  if (job.kind === "check" && laneOf(job) !== "check") return "missed-check";
  if (job.kind !== "sweep" && job.kind !== "deliver") return job.kind;
  if (laneOf(job) === "rollback") return `urgent-${job.kind}`;
  return job.kind === "deliver" && job.afterEvent ? "restore" : job.kind;
}
