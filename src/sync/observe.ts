import { errorFrom } from "../github/batch.ts";
import type { GitHub } from "../github/client/github.ts";
import type { HomeSnapshot } from "../github/home-query.ts";
import { lastChange } from "../github/lookups.ts";
import { objectsThrough } from "../github/objects.ts";
import { Reader } from "../github/reader.ts";
import { type RawRepo, snapshotFrom, treesIn } from "../github/repo-query.ts";
import { type Assessment, classify, suspectPaths } from "../rollout/classify.ts";
import { readHistory } from "../rollout/history.ts";
import { CHECK_NAME } from "../rollout/names.ts";
import { planFor, type RepoPlan } from "../rollout/plan.ts";
import type { Policy } from "../rollout/policy.ts";
import type { RepoSnapshot } from "../rollout/snapshot.ts";
import { ourChecks, type Standing, standingOf } from "../rollout/standing.ts";
import { type Directory, factsOf, refreshProperties } from "./directory.ts";
import type { Basis } from "./job.ts";
import type { Memory, Org } from "./org.ts";

/** All that a repo is judged against. */
export interface Setting {
  home: HomeSnapshot;
  policy: Policy;
  directory: Directory;
  memory: Memory;
}

export interface Observation {
  assessment: Assessment;
  plan: RepoPlan;
  standing: Standing;
}

/** Enough to find who did it, however many files were changed. */
const MOST_SUSPECTS = 6;

export async function observe(
  org: Org,
  reader: Reader,
  { policy, directory, memory }: Setting,
  repo: RepoSnapshot,
  known: Map<string, unknown>,
): Promise<Observation> {
  const name = org.fullName(repo.name);
  const subject = { repo, facts: factsOf(directory, repo), droppedChecks: droppedChecks(policy, memory, repo) };
  const assessment = await reader.settle(
    name,
    (need) => {
      const objects = objectsThrough(need);
      const history = readHistory(repo, objects, memory.authors);
      return classify(policy, { ...subject, history }, repo.head && objects.tree(repo.head.tree), Date.now());
    },
    known,
  );
  const suspects = suspectPaths(assessment).slice(0, MOST_SUSPECTS);
  const causes = await reader.settle(name, (need) =>
    suspects.flatMap((path) => need(lastChange(name, repo.head?.commit ?? "", path)) ?? []),
  );
  const [cause = null] = causes.sort((a, b) => Date.parse(b.at) - Date.parse(a.at));
  const plan = planFor(policy, assessment);
  return { assessment, plan, standing: standingOf(assessment, plan, cause) };
}

/** Unless rollout.yml says, a check that a repo has once required is to stay required. */
function droppedChecks({ rollout }: Policy, { required }: Memory, repo: RepoSnapshot): string[] {
  if (rollout.required_check === false || !repo.requiredChecks) return [];
  const now = ourChecks(repo);
  const dropped = required
    .filter(([check, repos]) => repos.has(repo.id) && !now.includes(check))
    .map(([check]) => check);
  return dropped.length === 0 && rollout.required_check && now.length === 0 ? [CHECK_NAME] : dropped;
}

/** One repo, in one query where the caches are warm. Nothing for a repo that is gone, or that is no target. */
export async function observeOne(
  org: Org,
  github: GitHub,
  name: string,
  basis: Basis,
): Promise<(Observation & Setting) | undefined> {
  const { home, replies } = await org.look(github, [name]);
  const [reply] = replies;
  if (reply && "problems" in reply) throw errorFrom(reply.problems);
  const raw = reply?.data;
  if (!raw || !isTarget(home, raw)) return undefined;
  const repo = snapshotFrom(raw);
  const policy = await org.policy(github, home);
  const directory = await org.directory(
    github,
    home,
    policy,
    Math.max(basis.since, Math.min(repo.createdAt, Date.now())),
  );
  await refreshProperties(github, org.owner, directory, repo, basis.afterEvent || directory.propertiesAt < basis.since);
  const setting = { home, policy, directory, memory: await org.memory(github, home) };
  const reader = new Reader(github, org.cache);
  return { ...setting, ...(await reader.finish(observe(org, reader, setting, repo, treesIn(raw)))) };
}

/** GitHub follows a repo's old name, even to another owner. */
export function isTarget(home: HomeSnapshot, { nameWithOwner }: RawRepo): boolean {
  return nameWithOwner !== home.name && nameWithOwner.split("/")[0] === home.name.split("/")[0];
}
