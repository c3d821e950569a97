import type { Assignment } from "../guard/assignment.ts";
import { GIT_MODES } from "../repo/git-modes.ts";
import { ASSIGNMENT_FILE } from "../repo/layout.ts";
import { idAt } from "../repo/object-id.ts";
import type { RepoTree } from "../repo/tree.ts";
import { changedManagedFiles } from "../rollout/managed.ts";
import { startOf } from "../text/place.ts";
import type { LintFinding } from "./lint/findings.ts";
import type { TrackedFiles } from "./lint/repo.ts";
import { raise } from "./rules/whole-check.ts";

const CHANGES = { missing: "is missing", content: "was edited", mode: "has another file mode" };

/** The managed files that differ from the repo's own assignment. */
export function managedFindings(tree: RepoTree, assignment: Assignment, tracked?: TrackedFiles): LintFinding[] {
  // What is committed is the mode that git holds. A folder on Windows cannot show it.
  const hasModeInGit = (path: string): boolean =>
    (tracked?.([`:(literal)${path}`]) ?? []).some(({ kind }) => GIT_MODES[kind] === assignment.files[path]?.mode);
  const changes = changedManagedFiles(tree, assignment).filter(
    ({ path, change }) => change !== "mode" || process.platform !== "win32" || !hasModeInGit(path),
  );
  return changes.map(({ path, change }) => {
    const message = `${path} ${CHANGES[change]}, and your org manages it. Restore it, and propose the change in the policy repo.`;
    const place = startOf(change === "missing" ? ASSIGNMENT_FILE : path);
    // With its content in the subject, a further edit to a file that has drifted is a new fault.
    return raise("managed-file-changed", { ...place, message }, `${path} ${change} ${idAt(tree, path)}`);
  });
}
