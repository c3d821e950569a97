import * as z from "zod/mini";
import { byText } from "../text/order.ts";
import { mayMove, type Policy } from "./policy.ts";
import type { Standing } from "./standing.ts";

const optionalText = z.nullable(z.string());

/** One drift or bypass in one repo, from when it was first seen until it ended. Times are ISO. */
export const deviationSchema = z.object({
  repo: z.string(),
  repoId: z.number(),
  private: z.boolean(),
  /** "drift", "off-switch", "checkout", "case-twin", "linked-folder", "required-check" or "move". */
  kind: z.string(),
  what: optionalText,
  /** "pull request", "direct push" or "force push". Null where no commit is known to be behind it. */
  route: optionalText,
  commit: optionalText,
  /** As the commit names them, which anyone can type. */
  author: optionalText,
  pullRequestUrl: optionalText,
  /** Who merged or pushed it, by GitHub's word. Only a webhook tells who pushed. */
  by: optionalText,
  /** When it was merged or pushed or, where that is not known, the commit's date. */
  at: optionalText,
  /** Whether the default branch required one of our checks when it was seen. Null where GitHub does not say. */
  checkRequired: z.nullable(z.boolean()),
  seenAt: z.string(),
  /** When it was seen to be over. */
  endedAt: optionalText,
  /** "mended", "accepted" in rollout.yml, "removed" with the baseline, "gone" with its repo, or an exempt state. */
  outcome: optionalText,
  /** A digest of what is wrong, which stays the same for as long as that lasts. */
  subject: z.string(),
  /** The same, but each further change to a drifted file has its own. */
  key: z.string(),
});
export type Deviation = z.output<typeof deviationSchema>;

/** The report stays a file that GitHub will take. Its branch's history holds the rest. */
const MOST_PAST = 10_000;

interface Present {
  policy: Policy;
  standings: Standing[];
  /** When the survey behind the standings began. */
  startedAt: number;
}

/**
 * The recorded list, brought up to date, newest first. `glimpsed` were seen since, and may be over already. Another
 * instance may have recorded a later look than ours, so nothing is begun or ended on older evidence.
 */
export function nextDeviations(recorded: Deviation[], glimpsed: Deviation[], present: Present): Deviation[] {
  const byKey = new Map<string, Deviation[]>();
  const add = (entry: Deviation): unknown => byKey.set(entry.key, [...(byKey.get(entry.key) ?? []), { ...entry }]);
  trimmed(recorded).forEach(add);
  for (const seen of [...glimpsed, ...present.standings.flatMap(({ deviations }) => deviations)]) {
    const known = byKey.get(seen.key)?.find(({ endedAt }) => endedAt === null || endedAt >= seen.seenAt);
    if (known) Object.assign(known, learned(known, seen));
    else add(seen);
  }
  const standings = new Map(present.standings.map((standing) => [standing.id, standing]));
  return [...byKey.values()]
    .flat()
    .map((entry) => followed(entry, standings.get(entry.repoId), present))
    .sort((a, b) => byText(b.seenAt, a.seenAt) || byText(a.key, b.key));
}

/** Keeps the newest entry of each fault that lasts, and the latest of the rest. Only what is committed is dropped. */
function trimmed(recorded: Deviation[]): Deviation[] {
  const oldestFirst = recorded.toSorted((a, b) => byText(a.endedAt ?? a.seenAt, b.endedAt ?? b.seenAt));
  const lasting = new Map(oldestFirst.filter(({ endedAt }) => endedAt === null).map((entry) => [entry.subject, entry]));
  const past = oldestFirst.filter((entry) => lasting.get(entry.subject) !== entry);
  return [...past.slice(-MOST_PAST), ...lasting.values()].reverse();
}

/** A later sighting can supply what a public report left out, and who pushed. */
function learned(known: Deviation, seen: Deviation): Partial<Deviation> {
  const { what, route, commit, author, pullRequestUrl, by, at } = seen;
  const knowsMore =
    known.what === null || (known.by === null && by !== null && commit === known.commit) || route === "force push";
  return knowsMore ? { what, route, commit, author, pullRequestUrl, by, at } : {};
}

function followed(entry: Deviation, standing: Standing | undefined, { policy, startedAt }: Present): Deviation {
  const named = { ...entry, ...(standing && { repo: standing.row.name, private: standing.row.private }) };
  const lookedAt = standing?.seenAt ?? startedAt;
  if (entry.endedAt !== null || lookedAt < Date.parse(entry.seenAt)) return named;
  const outcome = standing ? outcomeOf(entry, standing, policy) : "gone";
  return outcome ? { ...named, endedAt: new Date(lookedAt).toISOString(), outcome } : named;
}

/** Nothing while it lasts, or while that cannot be seen. */
function outcomeOf({ kind, subject }: Deviation, standing: Standing, policy: Policy): string | undefined {
  const { row, deviations, requires, assignment, seenAt } = standing;
  if (row.state === "unknown" || deviations.some((other) => other.subject === subject)) return undefined;
  const waivesCheck = kind === "required-check" && policy.rollout.required_check === false;
  if (waivesCheck || (kind === "move" && mayMove(policy, row.name, seenAt))) return "accepted";
  if (["excluded", "skipped", "not-started"].includes(row.state)) return row.state;
  if (assignment === undefined) return "removed";
  return kind === "required-check" && !requires ? undefined : "mended";
}

/** For a public policy repo, where a private repo's is only a kind, a route, dates and whether the check was required. */
export function withoutPrivateDetail(entry: Deviation): Deviation {
  const hidden = { what: null, commit: null, author: null, pullRequestUrl: null, by: null, at: null };
  return entry.private ? { ...entry, ...hidden, repo: `private-${entry.repoId}` } : entry;
}
