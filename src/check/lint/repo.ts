import type { RepoTree, TreeEntry } from "../../repo/tree.ts";

/** The committed or staged files that match any of git's pathspecs, magic included, with the modes that git holds. */
export type TrackedFiles = (pathspecs: string[]) => TreeEntry[];

/** What rules look at. */
export interface Repo {
  tree: RepoTree;
}
