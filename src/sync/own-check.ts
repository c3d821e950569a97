import { GitHubError } from "../github/client/errors.ts";
import type { GitHub } from "../github/client/github.ts";
import { objectsThrough } from "../github/objects.ts";
import { treeAfter } from "../rollout/changes.ts";
import { touchOf, type Verdict, verdictOn } from "../rollout/verdict.ts";
import type { Look } from "./observe.ts";
import { type Org, POLICY_FRESH_MS } from "./org.ts";

/** No event tells of an exception's end, and one that tells of a change to the repo can be lost. */
const REPO_FRESH_MS = 15 * 60_000;

/**
 * The check's verdict on the commit that a delivery is about to make, by the rules that any commit meets. The look
 * holds its parent's files, so the check need not read them again.
 */
export async function verdictOnDelivery({ assessment, policy, read }: Look): Promise<Verdict | undefined> {
  const tree = assessment.repo.head?.tree;
  if (!tree) return undefined;
  try {
    return await read((need) => {
      const base = objectsThrough(need).tree(tree);
      const head = treeAfter(base, assessment.changes);
      return verdictOn(touchOf({ base, head, tip: base }), head, policy, assessment);
    });
  } catch (error) {
    // That is for the check to meet, and holds up no delivery.
    if (error instanceof GitHubError) return undefined;
    throw error;
  }
}

/** The verdict on a commit that this process made: once only, and while the policy and the repo are as they were. */
export async function takeVerdict(org: Org, github: GitHub, repo: string, head: string): Promise<Verdict | undefined> {
  const key = `${repo} ${head}`;
  const kept = org.verdicts.get(key);
  if (!kept) return undefined;
  org.verdicts.delete(key);
  const latest = org.survey?.standings.get(kept.standing.id) ?? kept.standing;
  const isSame = latest.row.commit === kept.standing.row.commit && latest.assignment === kept.standing.assignment;
  if (!isSame || Date.now() - latest.seenAt > REPO_FRESH_MS) return undefined;
  // News of a pause may have gone to another instance.
  if (org.hasPeers || Date.now() - org.policyHeadAt > POLICY_FRESH_MS) await org.look(github, []);
  return kept.policy === org.policyHead ? kept.verdict : undefined;
}
