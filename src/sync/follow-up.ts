import { isDeepStrictEqual } from "node:util";
import { HOUR_MS } from "../rollout/dates.ts";
import type { Deviation } from "../rollout/deviations.ts";
import { admitted } from "../rollout/fleet.ts";
import type { Policy } from "../rollout/policy.ts";
import type { Standing } from "../rollout/standing.ts";
import type { Basis, Job } from "./job.ts";
import { fleetOf, type Org, type Survey } from "./org.ts";

/** Past this many in an hour, changes are gathered before they are published, for longer each time. */
const PROMPT_PUBLICATIONS = 12;
const DELAY_STEP_MS = 10_000;
const LONGEST_DELAY_MS = 5 * 60_000;

export function jobFor({ row: { name: repo }, next, rollback }: Standing, basis: Basis): Job {
  if (next === "withdraw") return { kind: "withdraw", repo, ...basis };
  return { kind: "deliver", repo, ...basis, urgent: rollback, opens: next === "open" };
}

export function writesAfter(survey: Survey): Job[] {
  return admitted(survey.policy, fleetOf(survey).standings).map((standing) =>
    jobFor(standing, { since: survey.since }),
  );
}

/** Notes how one repo now stands, and what a push brought. If that is news, gives the job that publishes it. */
export function record(org: Org, policy: Policy, standing: Standing, pushed: Deviation[] = []): Job[] {
  const { survey } = org;
  org.glimpse([...pushed, ...standing.deviations]);
  for (const seen of org.sightings) seen.set(standing.id, { standing, policy });
  if (survey?.policy.commit !== policy.commit)
    return org.sightings.size > 0 ? [] : [{ kind: "publish", since: Date.now(), delayMs: LONGEST_DELAY_MS }];
  const before = survey.standings.get(standing.id);
  survey.standings.set(standing.id, standing);
  const gist = (seen: Standing | undefined): unknown =>
    seen && {
      ...seen,
      seenAt: 0,
      deviations: seen.deviations.map(({ key }) => key),
      row: { ...seen.row, commit: null },
    };
  return pushed.length === 0 && isDeepStrictEqual(gist(before), gist(standing)) ? [] : publication(org);
}

/** Drops a repo that has been deleted or has left the org. */
export function forget(org: Org, name: string): Job[] {
  const standings = org.survey?.standings;
  const gone = [...(standings?.values() ?? [])].find(({ row }) => row.name.toLowerCase() === name.toLowerCase());
  return gone && standings?.delete(gone.id) ? publication(org) : [];
}

function publication(org: Org): Job[] {
  org.published = org.published.filter((time) => time > Date.now() - HOUR_MS);
  const excess = Math.max(0, org.published.length + 1 - PROMPT_PUBLICATIONS);
  const delayMs = Math.min(excess * DELAY_STEP_MS, LONGEST_DELAY_MS);
  return [{ kind: "publish", since: org.survey?.startedAt ?? Date.now(), delayMs }];
}
