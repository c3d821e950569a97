import type { Lane } from "../github/client/budget.ts";
import { BRANCH } from "../rollout/names.ts";

/**
 * One piece of work for one org. Each reads what it needs afresh, so it may be repeated, lost until the next sweep, or
 * run on any instance. `repo` is a name without its owner.
 */
export type Job =
  /** Look at every repo, and yield the writes. `urgent` when the policy has changed: it may be a pause or a rollback. */
  | { kind: "sweep"; urgent?: boolean }
  /** Look at one repo after an event, and yield its writes. */
  | { kind: "repo"; repo: string; push?: Push }
  /** Close a pull request that must not be merged. */
  | ({ kind: "withdraw"; repo: string } & Basis)
  /** Make one repo's other writes. `opens` when that is expected to take a new pull request. */
  | ({ kind: "deliver"; repo: string; urgent?: boolean; opens?: boolean } & Basis)
  /**
   * Post the App's check on a pull request or a merge group. `base` is the branch that it goes into, or a commit of it.
   * `missed` when a sweep found it wanting, and no merge waits for it.
   */
  | { kind: "check"; repo: string; head: string; base: string; rerun?: boolean; missed?: boolean }
  /** Add the plan to the check on a pull request to the policy repo. */
  | { kind: "preview"; repo: string; head: string }
  /** Write the dashboard, the dated report and any promotion, from the survey that began at `since`. */
  | { kind: "publish"; since: number; delayMs?: number };

/** How fresh an instance's own idea of the org must be to carry a job out. */
export interface Basis {
  /** When the teams and properties behind the job were read. */
  since: number;
  /** The repo's own properties may have changed after that. */
  afterEvent?: boolean;
}

/** What only a webhook tells of a push to the default branch. */
export interface Push {
  before: string;
  after: string;
  forced: boolean;
  by: string | null;
  at: number;
}

/** Of two waiting jobs with one key, the later is enough. */
export function keyOf(job: Job): string {
  switch (job.kind) {
    case "sweep":
      return job.urgent ? "sweep/urgent" : "sweep";
    case "publish":
      return job.delayMs ? "publish/later" : "publish";
    case "check":
      return `check/${job.repo}/${job.head}${job.rerun ? "/rerun" : ""}${job.missed ? "/missed" : ""}`;
    case "repo":
      return `repo/${job.repo}${job.push ? `/${job.push.after}` : ""}`;
    case "preview":
      return `preview/${job.head}`;
    case "deliver":
      return `deliver/${job.repo}${job.urgent ? "/urgent" : ""}`;
    default:
      return `${job.kind}/${job.repo}`;
  }
}

/** Two jobs with one lock never run at once. */
export function lockOf(job: Job): string {
  switch (job.kind) {
    case "sweep":
    case "publish":
    case "preview":
      return job.kind;
    case "check":
      return `check/${job.repo}/${job.head}`;
    default:
      return `repo/${job.repo.toLowerCase()}`;
  }
}

/** Its lane in the queue and in the budget. */
export function laneOf(job: Job): Lane {
  if (job.kind === "check") return job.missed ? "routine" : "check";
  return job.kind === "withdraw" || ("urgent" in job && job.urgent) ? "rollback" : "routine";
}

/** How long to gather others with its key, so that a run of merges costs one edit of the dashboard. */
export function delayOf(job: Job): number {
  return job.kind === "publish" ? (job.delayMs ?? 0) : 0;
}

/** The fields of a `push` webhook that tell what it touched. */
interface PushEvent {
  ref: string;
  before: string;
  after: string;
  sender?: { login: string };
  forced: boolean;
  created: boolean;
  deleted: boolean;
  repository: { name: string; full_name: string; default_branch: string; pushed_at: number | string | null };
  commits: { added?: string[]; modified?: string[]; removed?: string[] }[];
}

/** A push lists no more commits, and a commit no more files, than these. */
const LISTED = { commits: 2048, files: 3000 };
const WATCHED =
  /^(\.github(\/(hooks|hooksteward|copilot)(\/.*)?|\/workflows(\/hooksteward\.yml)?)?|\.(claude|vscode|copilot-shell)(\/settings.*)?|(\.github\/(workflows\/)?)?\.gitattributes|[^/]*\.code-workspace)$/i;

/** Nothing, for a push that touches nothing of ours. */
export function jobsForPush(push: PushEvent, policyRepo: string): Job[] {
  const { name, full_name, default_branch, pushed_at } = push.repository;
  const onDefault = push.ref === `refs/heads/${default_branch}`;
  if (full_name.toLowerCase() === policyRepo.toLowerCase()) return onDefault ? [{ kind: "sweep", urgent: true }] : [];
  if (!onDefault) return push.ref === `refs/heads/${BRANCH}` ? [{ kind: "repo", repo: name }] : [];
  if (push.created || push.deleted) return [{ kind: "repo", repo: name }];
  if (!mayTouchHooks(push)) return [];
  // In this event alone, GitHub gives the time in seconds.
  const at = new Date(typeof pushed_at === "number" ? pushed_at * 1000 : (pushed_at ?? Date.now())).getTime();
  const { before, after, forced, sender } = push;
  return [{ kind: "repo", repo: name, push: { before, after, forced, by: sender?.login ?? null, at } }];
}

function mayTouchHooks({ forced, commits }: PushEvent): boolean {
  if (forced || commits.length === 0 || commits.length >= LISTED.commits) return true;
  return commits.some(({ added = [], modified = [], removed = [] }) => {
    const paths = [...added, ...modified, ...removed];
    return paths.length === 0 || paths.length >= LISTED.files || paths.some((path) => WATCHED.test(path));
  });
}
