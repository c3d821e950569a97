import type { RepoFile } from "../../repo/memory-tree.ts";
import type { RepoTree, TreeEntry } from "../../repo/tree.ts";

/** The tree with some of its files changed. It follows later additions to `changes`. */
export function overlaid(tree: RepoTree, changes: ReadonlyMap<string, RepoFile>): RepoTree {
  const changed = (entry: TreeEntry): TreeEntry => ({ ...entry, kind: changes.get(entry.path)?.kind ?? entry.kind });
  return {
    entry(path) {
      const entry = tree.entry(path);
      return entry && changed(entry);
    },
    list: (directory) => tree.list(directory).map(changed),
    read: (path) => changes.get(path)?.content ?? tree.read(path),
  };
}
