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
  /** "mended", "accepted" under `moves`, "gone" with its repo, or the state that put the repo outside the policy. */
  outcome: optionalText,
  /** A digest of what is wrong, which stays the same for as long as that lasts. */
  subject: z.string(),
  /** The same, but each further change to a drifted file has its own. */
  key: z.string(),
});
export type Deviation = z.output<typeof deviationSchema>;

/** The report stays a file that GitHub will take. Its branch's history holds the rest. */
const MOST_ENDED = 10_000;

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
  recorded.forEach(add);
  for (const seen of [...glimpsed, ...present.standings.flatMap(({ deviations }) => deviations)]) {
    const known = byKey.get(seen.key)?.find(({ endedAt }) => endedAt === null || endedAt >= seen.seenAt);
    if (known) Object.assign(known, learned(known, seen));
    else add(seen);
  }
  const standings = new Map(present.standings.map((standing) => [standing.id, standing]));
  let ended = 0;
  return [...byKey.values()]
    .flat()
    .map((entry) => followed(entry, standings.get(entry.repoId), present))
    .sort((a, b) => byText(b.seenAt, a.seenAt) || byText(a.key, b.key))
    .filter(({ endedAt }) => endedAt === null || ended++ < MOST_ENDED);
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
  const lasts =
    standing?.row.state === "unknown" || standing?.deviations.some(({ subject }) => subject === entry.subject);
  if (entry.endedAt !== null || lasts || lookedAt < Date.parse(entry.seenAt)) return named;
  const ending = (outcome: string): Deviation => ({ ...named, endedAt: new Date(lookedAt).toISOString(), outcome });
  if (!standing) return ending("gone");
  const { name, state } = standing.row;
  if (entry.kind === "move" && mayMove(policy, name, lookedAt)) return ending("accepted");
  return ending(["excluded", "skipped", "not-started"].includes(state) ? state : "mended");
}

/** For a public policy repo, where a private repo's is only a kind, a route and dates. */
export function withoutPrivateDetail(entry: Deviation): Deviation {
  const hidden = { what: null, commit: null, author: null, pullRequestUrl: null, by: null, at: null };
  return entry.private ? { ...entry, ...hidden, repo: `private-${entry.repoId}` } : entry;
}
