import { errorFrom } from "../github/batch.ts";
import type { GitHub } from "../github/client/github.ts";
import type { HomeSnapshot } from "../github/home-query.ts";
import { lastChange } from "../github/lookups.ts";
import { objectsThrough } from "../github/objects.ts";
import { withOlderPulls } from "../github/older-pulls.ts";
import { type Need, Reader } from "../github/reader.ts";
import { type RawRepo, snapshotFrom, treesIn } from "../github/repo-query.ts";
import { blameFor, deviationsIn } from "../rollout/blame.ts";
import { type Assessment, classify } from "../rollout/classify.ts";
import type { Cause } from "../rollout/fleet-report.ts";
import { readHistory } from "../rollout/history.ts";
import type { Ledger } from "../rollout/ledger.ts";
import { planFor, type RepoPlan } from "../rollout/plan.ts";
import type { Policy } from "../rollout/policy.ts";
import type { RepoSnapshot } from "../rollout/snapshot.ts";
import { type Standing, standingOf } from "../rollout/standing.ts";
import { type Directory, factsOf, refreshProperties } from "./directory.ts";
import type { Basis } from "./job.ts";
import type { Org } from "./org.ts";

/** All that a repo is judged against. */
export interface Setting {
  home: HomeSnapshot;
  policy: Policy;
  directory: Directory;
  ledger: Ledger;
}

interface Observation {
  assessment: Assessment;
  plan: RepoPlan;
  standing: Standing;
}

export interface Look extends Observation, Setting {
  /** Runs plain code that reads more of the repo. What the look saw is not read again. */
  read<Result>(work: (need: Need) => Result): Promise<Result>;
}

export async function observe(
  org: Org,
  reader: Reader,
  { policy, directory, ledger }: Setting,
  glimpse: RepoSnapshot,
  known: Map<string, unknown>,
): Promise<Observation> {
  const name = org.fullName(glimpse.name);
  const repo = await reader.settle(name, (need) => withOlderPulls(need, name, glimpse));
  const facts = factsOf(directory, repo);
  const now = Date.now();
  const classified = await reader.settle(
    name,
    (need) => {
      const objects = objectsThrough(need);
      const history = readHistory(repo, objects, ledger);
      return classify(policy, ledger, { repo, facts, history }, repo.head && objects.tree(repo.head.tree), now);
    },
    known,
  );
  const { blame, deviations } = await reader.settle(name, (need) => {
    const causeOf = (path: string): Cause | null | undefined => need(lastChange(name, repo.head?.commit ?? "", path));
    return { blame: blameFor(classified, causeOf), deviations: deviationsIn(classified, causeOf, now) };
  });
  const assessment = { ...classified, blame };
  const plan = planFor(policy, assessment);
  return { assessment, plan, standing: standingOf(assessment, plan, deviations, now) };
}

/** One repo, in one query where the caches are warm. Nothing for a repo that is gone, or that is no target. */
export async function observeOne(org: Org, github: GitHub, name: string, basis: Basis): Promise<Look | undefined> {
  const { home, replies } = await org.look(github, [name]);
  const [reply] = replies;
  if (reply && "problems" in reply) throw errorFrom(reply.problems);
  const raw = reply?.data;
  if (!raw || !isTarget(home, raw)) return undefined;
  const repo = snapshotFrom(raw);
  const policy = await org.policy(github, home);
  const ledger = await org.ledger(github, home);
  // Another instance may have recorded a change of teams. Held against older teams, that would look like a move back.
  const since = Math.max(basis.since, Math.min(repo.createdAt, Date.now()), org.ledgerFile.last?.at ?? 0);
  const directory = await org.directory(github, home, policy, since);
  await refreshProperties(github, org.owner, directory, repo, basis.afterEvent || directory.propertiesAt < basis.since);
  const setting = { home, policy, directory, ledger };
  const reader = new Reader(github, org.cache);
  const known = treesIn(raw);
  const read: Look["read"] = (work) => reader.finish(reader.settle(org.fullName(repo.name), work, known));
  return { ...setting, ...(await reader.finish(observe(org, reader, setting, repo, known))), read };
}

/** GitHub follows a repo's old name, even to another owner. */
export function isTarget(home: HomeSnapshot, { nameWithOwner }: RawRepo): boolean {
  return nameWithOwner !== home.name && nameWithOwner.split("/")[0] === home.name.split("/")[0];
}
