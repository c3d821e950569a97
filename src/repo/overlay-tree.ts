import { memoryTree, type RepoFile } from "./memory-tree.ts";
import type { RepoTree } from "./tree.ts";

/** The tree as it would be with some files written and others removed. */
export function overlaid(tree: RepoTree, files: Iterable<RepoFile>, removed: string[] = []): RepoTree {
  const top = memoryTree(files);
  const hidden = (path: string): boolean => removed.includes(path);
  return {
    entry: (path) => top.entry(path) ?? (hidden(path) ? undefined : tree.entry(path)),
    list: (directory) => [
      ...tree.list(directory).filter(({ path }) => !top.entry(path) && !hidden(path)),
      ...top.list(directory),
    ],
    read: (path) => top.read(path) ?? (hidden(path) ? undefined : tree.read(path)),
  };
}
