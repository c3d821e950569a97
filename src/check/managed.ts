import { ASSIGNMENT_FILE } from "../repo/layout.ts";
import type { RepoTree } from "../repo/tree.ts";
import { changedManagedFiles, parseAssignment } from "../rollout/managed.ts";
import { idAt } from "../rollout/object-id.ts";
import { startOf } from "../text/place.ts";
import type { LintFinding } from "./lint/index.ts";
import { raise } from "./rules/whole-check.ts";

const CHANGES = { missing: "is missing", content: "was edited", mode: "has another file mode" };

/** The managed files that differ from the repo's own assignment. */
export function managedFindings(tree: RepoTree): LintFinding[] {
  const assignment = parseAssignment(tree.read(ASSIGNMENT_FILE));
  return (assignment ? changedManagedFiles(tree, assignment) : []).map(({ path, change }) => {
    const message = `${path} ${CHANGES[change]}, and your org manages it. Restore it, and propose the change in the policy repo.`;
    const place = startOf(change === "missing" ? ASSIGNMENT_FILE : path);
    // With its content in the subject, a further edit to a file that has drifted is a new fault.
    return raise("managed-file-changed", { ...place, message }, `${path} ${change} ${idAt(tree, path)}`);
  });
}
