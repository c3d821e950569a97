import { type Bypass, findBypasses } from "../check/lint/bypasses.ts";
import { ASSIGNMENT_FILE, GUARD_FILE, POLICY_FILE, WIRING_FILE, WORKFLOW_FILE } from "../repo/layout.ts";
import { isFile } from "../repo/tree.ts";
import { BODY_LIMIT, code, fitted, plain } from "../text/markdown.ts";
import { describeProblem, type Problem } from "../text/place.ts";
import { changesFor, objectAt } from "./changes.ts";
import { type Assessment, isSameBypass } from "./classify.ts";
import { describeFile } from "./desired.ts";
import { differenceFrom, parseAssignment } from "./managed.ts";
import type { IdTree } from "./object-id.ts";
import type { Policy } from "./policy.ts";

/** The result of the App's check. Nothing ends as neutral, which a ruleset takes for a pass. */
export interface Verdict {
  passes: boolean;
  title: string;
  summary: string;
}

/** What a pull request does to the baseline, seen without the policy. */
export interface Touch {
  paths: string[];
  bypasses: Bypass[];
}

const ALWAYS_MANAGED = [ASSIGNMENT_FILE, WIRING_FILE, GUARD_FILE, POLICY_FILE, WORKFLOW_FILE];

export function touchBetween(base: IdTree, head: IdTree): Touch {
  const managed = [
    ...new Set([...ALWAYS_MANAGED, ...Object.keys(parseAssignment(base.read(ASSIGNMENT_FILE))?.files ?? {})]),
  ];
  const paths = managed.filter((path) => differs(base, head, path));
  const inPlace = managed.filter((path) => head.entry(path));
  // A delivery is not to blame for an old fault that only now has files to bite on.
  const found = findBypasses(head, inPlace).filter(({ kind }) => kind === "off-switch" || paths.length === 0);
  const before = found.length > 0 ? findBypasses(base, inPlace) : [];
  return { paths, bypasses: found.filter((bypass) => !before.some((old) => isSameBypass(old, bypass))) };
}

function differs(base: IdTree, head: IdTree, path: string): boolean {
  if (objectAt(base, path) === objectAt(head, path)) return false;
  const entry = base.entry(path);
  const content = entry && isFile(entry) && /\.(json|ya?ml)$/.test(path) ? base.read(path) : undefined;
  const kind = entry?.kind === "executable" ? "executable" : "file";
  return !content || differenceFrom(head, path, describeFile({ path, kind, content })) !== undefined;
}

export const UNTOUCHED = passing(
  "The baseline is unchanged",
  "No managed file is changed, and no off switch is added.",
);

/** For a pull request that touches the baseline. `assessment` is of the repo's default branch. */
export function verdictOn(touch: Touch, head: IdTree, policy: Policy, assessment: Assessment): Verdict {
  const { target, history, rollback } = assessment;
  if (!target) return passing("No baseline applies here", "The org's policy asks nothing of this repo at present.");
  if (target.desired && touch.bypasses.length > 0) {
    return failing("This would defeat the baseline", "Undo the following.", touch.bypasses.map(describeProblem));
  }
  const delivered = history.delivered?.managed ?? {};
  const managed = history.delivered ? { ...delivered, ...target.desired?.managed } : {};
  const changed = touch.paths.filter((path) => path === ASSIGNMENT_FILE || path in managed);
  if (changed.length === 0) return UNTOUCHED;

  const wrong = changesFor(head, target.desired, delivered).map(({ path }) => path);
  if (!target.desired && head.entry(ASSIGNMENT_FILE) && !wrong.includes(ASSIGNMENT_FILE)) wrong.push(ASSIGNMENT_FILE);
  if (wrong.length > 0) {
    const advice =
      "These files come from the org's policy repo, and this pull request leaves them different from it. Undo the change here, and ask for it, or for an exception, there.";
    return failing("Managed files are changed", advice, wrong);
  }
  if (policy.rollout.paused && !rollback) {
    return failing(
      "The rollout is paused",
      "The baseline may not change until the org goes on. Re-run this check then.",
    );
  }
  return passing("The baseline is as the org's policy asks", "The managed files equal the desired ones.");
}

/** It gives no detail, since the repo may be public. */
export const POLICY_UNREADABLE = failing(
  "The org's policy cannot be read",
  `This pull request touches the baseline, and cannot be judged until the policy repo is mended; ${code("hooksteward plan")} says why. Re-run this check then.`,
);

export const NOT_CHECKED = failing(
  "The check could not finish",
  "GitHub did not answer. Hooksteward tries again, and you can re-run the check.",
);

export function tooLarge(reason: string): Verdict {
  return failing("There is too much to check", plain(reason));
}

export function invalidPolicy(problems: Problem[]): Verdict {
  return failing(
    "This would break the rollout",
    "Merged as it is, it would stop all deliveries.",
    problems.map(describeProblem),
  );
}

export function passing(title: string, summary: string): Verdict {
  return { passes: true, title, summary };
}

function failing(title: string, advice: string, items: string[] = []): Verdict {
  const list = fitted(
    items.map((item) => `- ${plain(item)}`),
    BODY_LIMIT - 1_000,
    (more) => `And ${more} more.`,
  );
  return { passes: false, title, summary: `${advice}\n\n${list}`.trim() };
}
