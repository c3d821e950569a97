import { idOf } from "../guard/policy/names.ts";
import type { Subject } from "./classify.ts";
import type { History } from "./history.ts";
import { earlierLabels, type Ledger } from "./ledger.ts";
import { exceptionsFor, mayMove, type Policy, type Release } from "./policy.ts";
import type { Receipt } from "./receipt.ts";
import { labelsIn, type Placement, place } from "./select.ts";

type Delivers = Receipt["delivers"];

/** Whether going from one delivery to a release (or to none) is a step back: to nothing, to audit, or to older files. */
export function stepsBack(from: Delivers | undefined, to: Release | undefined): boolean {
  if (!from || !to) return Boolean(from);
  if (from.mode === "enforce" && to.baseline.mode === "audit") return true;
  return from.folder === to.folder && from.depth > to.depth && from.baseline !== to.baseline.id;
}

/** A step back, or a revert: a newer commit that brings back an earlier delivery's files. */
export function isRollback({ merged, delivered, copied }: History, to: Release | undefined): boolean {
  const [last, ...earlier] = merged.map(({ receipt }) => receipt?.delivers);
  if (!to) return (delivered ?? copied) !== undefined;
  if (!last || (last.baseline === to.baseline.id && last.mode === to.baseline.mode)) return false;
  const reverts = earlier.some((old) => old?.baseline === to.baseline.id && old.depth < last.depth);
  return stepsBack(last, to) || (reverts && to.depth > last.depth);
}

interface GuardedPlacement extends Placement {
  /** The labels by which it was placed. */
  labels: string[];
  /** The kinds of label that have changed, if that change was set aside: "name", "team", "topic", "property". */
  refused: string[];
}

/**
 * A repo's admins can change its name, teams, topics and properties. If that alone would weaken its policy, the repo
 * keeps the place and the exceptions that its earlier labels give it today.
 */
export function placeWithoutWeakening(
  policy: Policy,
  ledger: Ledger,
  { repo, facts, history }: Subject,
  now: number,
): GuardedPlacement {
  const placeBy = (labels: string[]): GuardedPlacement => ({ ...place(policy.rollout, labels), labels, refused: [] });
  const releaseAt = ({ wave, excluded }: Placement): Release | undefined =>
    wave && !excluded ? policy.releases.get(wave) : undefined;
  const present = placeBy(labelsIn(policy.rollout, facts));
  const earlier = placeBy(earlierLabels(ledger, repo.id, present.labels));
  const [earlierRelease, presentRelease] = [releaseAt(earlier), releaseAt(present)];
  if (!earlierRelease || mayMove(policy, repo.name, now)) return present;

  const granted = exceptionsFor(policy, earlier.labels, now);
  const gainsException = exceptionsFor(policy, present.labels, now).some((exception) => !granted.includes(exception));
  const weakens =
    (isWeaker(presentRelease, earlierRelease) && mayLoseBy(presentRelease, history)) ||
    (gainsException && mayLoseBy(undefined, history));
  if (!weakens) return present;
  const changed = labelsIn(policy.rollout).filter(
    (label) => earlier.labels.includes(label) !== present.labels.includes(label),
  );
  return { ...earlier, refused: [...new Set(changed.map((label) => label.replace(/ .*/s, "")))] };
}

/** Whether a release would take away something that the repo holds. A receipt that was edited proves nothing. */
function mayLoseBy(release: Release | undefined, { merged: [last], copied }: History): boolean {
  const held = last?.trusted ? last.receipt?.delivers : undefined;
  if (held === undefined) return last !== undefined || copied !== undefined;
  return held !== null && (stepsBack(held, release) || release?.folder !== held.folder);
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

export function deliversOf({ commit, baseline, folder, depth }: Release, assignment: string): Delivers {
  return { assignment, baseline: baseline.id, release: commit, mode: baseline.mode, folder, depth };
}
