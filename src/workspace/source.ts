import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { folderTree } from "../repo/folder-tree.ts";
import { git } from "../repo/git-command.ts";
import type { RepoTree } from "../repo/tree.ts";
import { ifReadable } from "./disk.ts";
import { copyIndex, type History, historyOf, writeGitFolder } from "./git-folder.ts";

/** Installed, not committed. A commit borrows them from the working tree, or its hooks would fail for want of them. */
const INSTALLED = ["node_modules", ".venv"];

/** The files to copy: a working tree's, or a commit's. */
interface Source {
  tree: RepoTree;
  /** Puts these paths on disk, or all of them. `scratch` is an empty folder for that. */
  fetch(paths: string[] | undefined, scratch: string): Fetched;
}

export interface Fetched {
  /** The folder below which a path is to be found. */
  originOf(path: string): string;
  /** Makes `root` a git repo. Only a whole copy gets an index. */
  initGit(root: string): void;
}

export function sourceOf(folder: string, tree: RepoTree, commit: string | undefined): Source {
  const onDisk = readablePart(folderTree(folder));
  const borrowed = commit === undefined ? [] : INSTALLED.filter((name) => !tree.entry(name) && onDisk.entry(name));
  const isOnDisk = (path: string): boolean => commit === undefined || borrowed.includes(path.split("/")[0] ?? "");
  const holder = (path: string): RepoTree => (isOnDisk(path) ? onDisk : tree);
  let known: History | undefined;

  function fetch(paths: string[] | undefined, scratch: string): Fetched {
    known ??= historyOf(folder);
    const history = { ...known, head: known.head && (commit ?? known.head) };
    const files = join(scratch, "files");
    if (commit !== undefined) {
      const committed = paths?.filter((path) => !isOnDisk(path));
      const isFolder = (path: string): boolean => tree.entry(path)?.kind === "directory";
      for (const path of committed?.filter(isFolder) ?? [""]) mkdirSync(join(files, path), { recursive: true });
      const committedFiles = committed?.filter((path) => !isFolder(path));
      checkOut(folder, commit, files, committedFiles);
    }
    return {
      originOf: (path) => (isOnDisk(path) ? folder : files),
      initGit(root) {
        writeGitFolder(root, history);
        if (history.folders && !paths) copyIndex(commit === undefined ? history.folders.own : scratch, root);
      },
    };
  }

  return {
    tree: {
      entry: (path) => holder(path).entry(path),
      read: (path) => holder(path).read(path),
      list: (path) => [
        ...holder(path).list(path),
        ...(path === "" ? borrowed.flatMap((name) => onDisk.entry(name) ?? []) : []),
      ],
    },
    fetch,
  };
}

function readablePart(tree: RepoTree): RepoTree {
  return {
    entry: (path) => ifReadable(() => tree.entry(path)),
    read: (path) => ifReadable(() => tree.read(path)),
    list: (path) => ifReadable(() => tree.list(path)) ?? [],
  };
}

/** Through git itself and an index of our own, so that line endings come out as in the working tree. */
function checkOut(folder: string, commit: string, into: string, paths: string[] | undefined): void {
  const answer = String(git(folder, ["rev-parse", "--absolute-git-dir", `${commit}:./`]));
  const [gitDir = "", treeId = ""] = answer.split("\n");
  const env = { GIT_DIR: gitDir, GIT_WORK_TREE: into, GIT_INDEX_FILE: join(dirname(into), "index") };
  const settings = ["sparseCheckout", "splitIndex", "fsmonitor"].flatMap((name) => ["-c", `core.${name}=false`]);
  git(into, [...settings, "read-tree", treeId], { env });
  git(into, [...settings, "checkout-index", ...(paths ? ["-z", "--stdin"] : ["--all"])], {
    env,
    input: paths?.join("\0"),
  });
}
