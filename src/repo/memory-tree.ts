import { type EntryKind, parentOf, type RepoTree, type TreeEntry } from "./tree.ts";

export interface RepoFile {
  path: string;
  kind: Exclude<EntryKind, "directory">;
  /** The file's bytes, or a symlink's target. */
  content: Buffer;
}

/** A tree of files already in hand. Of two files with one path, the later wins. */
export function memoryTree(files: Iterable<RepoFile>): RepoTree {
  const contents = new Map<string, Buffer>();
  const directories = new Map<string, Map<string, TreeEntry>>([["", new Map()]]);

  function add(entry: TreeEntry): void {
    const parent = parentOf(entry.path);
    if (!directories.has(parent)) {
      directories.set(parent, new Map());
      add({ path: parent, kind: "directory" });
    }
    directories.get(parent)?.set(entry.path, entry);
  }

  for (const file of files) {
    contents.set(file.path, file.content);
    add({ path: file.path, kind: file.kind });
  }
  return {
    entry: (path) => (path === "" ? { path, kind: "directory" } : directories.get(parentOf(path))?.get(path)),
    list: (directory) => [...(directories.get(directory)?.values() ?? [])],
    read: (path) => contents.get(path),
  };
}

/** The file at `path`, unless that is a link, a folder or nothing. */
export function fileAt(tree: RepoTree, path: string): RepoFile | undefined {
  const kind = tree.entry(path)?.kind;
  if (kind !== "file" && kind !== "executable") return undefined;
  const content = tree.read(path);
  return content && { path, kind, content };
}
