import { lstatSync, readdirSync, readFileSync, readlinkSync, type Stats } from "node:fs";
import { join, posix } from "node:path";
import { type EntryKind, isFile, parentOf, type RepoTree, type TreeEntry } from "./tree.ts";

/** A working tree on disk, ignored files included: hosts load those too. */
export function folderTree(root: string): RepoTree {
  function entry(path: string): TreeEntry | undefined {
    if (path === "") return { path, kind: "directory" };
    if (entry(parentOf(path))?.kind !== "directory") return undefined;
    const stats = lstatSync(join(root, path), { throwIfNoEntry: false });
    const kind = stats && kindOf(stats);
    return kind && { path, kind };
  }

  return {
    entry,
    list(directory) {
      if (entry(directory)?.kind !== "directory") return [];
      return readdirSync(join(root, directory)).flatMap((name) => entry(posix.join(directory, name)) ?? []);
    },
    read(path) {
      const found = entry(path);
      if (found?.kind === "symlink") return readlinkSync(join(root, path), "buffer");
      return found && isFile(found) ? readFileSync(join(root, path)) : undefined;
    },
  };
}

/** Pipes, sockets and devices have no kind: git cannot hold them, and reading one could hang. */
function kindOf(stats: Stats): EntryKind | undefined {
  if (stats.isSymbolicLink()) return "symlink";
  if (stats.isDirectory()) return "directory";
  if (!stats.isFile()) return undefined;
  return stats.mode & 0o100 ? "executable" : "file";
}
