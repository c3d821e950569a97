import { idOf } from "../guard/policy/names.ts";
import type { History } from "./history.ts";
import type { Policy, Release } from "./policy.ts";
import type { Receipt } from "./receipt.ts";
import { type Placement, place, type RepoFacts } from "./select.ts";

type Delivers = Receipt["delivers"];

/** Whether going from one delivery to a release (or to none) is a step back: to nothing, to audit, or to older files. */
export function stepsBack(from: Delivers | undefined, to: Release | undefined): boolean {
  if (!from || !to) return Boolean(from);
  if (from.mode !== to.baseline.mode && from.mode === "enforce") return true;
  return from.folder === to.folder && from.depth > to.depth && from.baseline !== to.baseline.id;
}

/** A step back, or a revert: a newer commit that brings back an earlier delivery's files. */
export function isRollback({ merged, delivered }: History, to: Release | undefined): boolean {
  const [last, ...earlier] = merged.map(({ receipt }) => receipt?.delivers);
  if (!to) return delivered !== undefined;
  if (!last || last.baseline === to.baseline.id) return false;
  const reverts = earlier.some((old) => old?.baseline === to.baseline.id && old.depth < last.depth);
  return stepsBack(last, to) || (reverts && to.depth > last.depth);
}

/**
 * A repo's admins can change its topics and properties. If that alone would weaken its policy, the repo keeps the place
 * that its labels at the last delivery would give it today, and `refused` is the place that it would have got.
 */
export function placeWithoutWeakening(
  policy: Policy,
  repo: RepoFacts,
  history: History,
): Placement & { refused?: Placement } {
  const now = place(policy.rollout, repo);
  const { labels, delivers } = history.merged[0]?.receipt ?? {};
  if (!labels || !delivers) return now;
  const properties = { ...repo.properties, ...labels.properties };
  const before = place(policy.rollout, { ...repo, topics: labels.topics, properties });
  const [was, is] = [before, now].map(({ wave, excluded }) =>
    wave && !excluded ? policy.releases.get(wave) : undefined,
  );
  const losesWhatItHolds = stepsBack(delivers, is) || is?.folder !== delivers.folder;
  return was && losesWhatItHolds && isWeaker(is, was) ? { ...before, refused: now } : now;
}

function isWeaker(release: Release | undefined, than: Release): boolean {
  if (!release || stepsBack(deliversOf(than, ""), release)) return true;
  const kept = protections(release);
  return release.folder !== than.folder && protections(than).some((protection) => !kept.includes(protection));
}

/** What an org's own scripts do cannot be known, so each one counts. */
function protections({ guard, baseline }: Release): string[] {
  if (!guard) return Object.values(baseline.managed).map(({ blob }) => blob);
  return guard.rules.filter(({ action }) => action !== "log").map((rule) => `${idOf(rule)} ${rule.action}`);
}

export function deliversOf({ baseline, folder, depth }: Release, assignment: string): Delivers {
  return { assignment, baseline: baseline.id, mode: baseline.mode, folder, depth };
}
