import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { folderTree } from "../repo/folder-tree.ts";
import { askGit, git } from "../repo/git-command.ts";
import type { RepoTree } from "../repo/tree.ts";

/** Installed, not committed. A commit borrows them from the working tree, or its hooks would fail for want of them. */
const INSTALLED = ["node_modules", ".venv"];

/** The files to copy, and the history to show beside them. */
export interface Source {
  tree: RepoTree;
  /** Puts these paths on disk, or all of them, and returns the folder below which each is to be found. */
  fetch(paths: string[] | undefined, scratch: string): (path: string) => string;
  /** Makes `root` a git repo with the same history and branch, but no remote, no credentials and no hooks. */
  initGit(root: string, withIndex: boolean): void;
}

export function sourceOf(folder: string, tree: RepoTree, commit: string | undefined): Source {
  let history: History | undefined;
  const initGit: Source["initGit"] = (root, withIndex) => {
    history ??= historyOf(folder);
    writeGitFolder(root, { ...history, head: history.head && (commit ?? history.head) }, withIndex);
  };
  if (commit === undefined) return { tree, fetch: () => () => folder, initGit };

  const onDisk = folderTree(folder);
  const borrowed = INSTALLED.filter((name) => !tree.entry(name) && onDisk.entry(name));
  const isBorrowed = (path: string): boolean => borrowed.includes(path.split("/")[0] ?? "");
  const holder = (path: string): RepoTree => (isBorrowed(path) ? onDisk : tree);
  return {
    tree: {
      entry: (path) => holder(path).entry(path),
      read: (path) => holder(path).read(path),
      list: (path) => [
        ...holder(path).list(path),
        ...(path === "" ? borrowed.flatMap((name) => onDisk.entry(name) ?? []) : []),
      ],
    },
    fetch(paths, scratch) {
      const committed = paths?.filter((path) => !isBorrowed(path));
      const files = join(scratch, "files");
      for (const path of committed ?? [""]) {
        if (tree.entry(path)?.kind === "directory") mkdirSync(join(files, path), { recursive: true });
      }
      checkOut(
        folder,
        commit,
        files,
        committed?.filter((path) => tree.entry(path)?.kind !== "directory"),
      );
      return (path) => (isBorrowed(path) ? folder : files);
    },
    initGit,
  };
}

/** Through git itself and an index of our own, so that line endings come out as in the working tree. */
function checkOut(folder: string, commit: string, into: string, paths: string[] | undefined): void {
  const [gitDir = "", treeId = ""] = String(git(folder, ["rev-parse", "--absolute-git-dir", `${commit}:./`])).split(
    "\n",
  );
  const env = { GIT_DIR: gitDir, GIT_WORK_TREE: into, GIT_INDEX_FILE: `${into}.index` };
  const settings = ["sparseCheckout", "splitIndex", "fsmonitor"].flatMap((name) => ["-c", `core.${name}=false`]);
  git(into, [...settings, "read-tree", treeId], { env });
  git(into, [...settings, "checkout-index", ...(paths ? ["-z", "--stdin"] : ["--all"])], {
    env,
    input: paths?.join("\0"),
  });
}

interface History {
  /** "refs/heads/main", or "HEAD" when there is no branch. */
  ref: string;
  head?: string;
  gitDir?: string;
}

/** A folder that is not the root of a repo with commits has no history of its own. */
function historyOf(folder: string): History {
  const isRoot = existsSync(join(folder, ".git"));
  const answer = isRoot
    ? askGit(folder, "rev-parse", "--git-common-dir", "HEAD", "--symbolic-full-name", "HEAD")
    : undefined;
  const [gitDir, head, ref = "refs/heads/main"] = answer?.split("\n") ?? [];
  return { ref, head, gitDir: gitDir && resolve(folder, gitDir) };
}

/** By hand, which saves starting git. The original's objects are borrowed, and git never writes to borrowed ones. */
function writeGitFolder(root: string, { ref, head, gitDir }: History, withIndex: boolean): void {
  const sha256 = head?.length === 64;
  const shallow = gitDir && join(gitDir, "shallow");
  const files = {
    config: `[core]\nrepositoryformatversion = ${Number(sha256)}\n${sha256 ? "[extensions]\nobjectformat = sha256\n" : ""}[user]\nname = Developer\nemail = developer@example.com\n`,
    HEAD: `ref: ${ref}\n`,
    ...(head && { [ref]: `${head}\n` }),
    "objects/info/alternates": gitDir ? `${join(gitDir, "objects")}\n` : "",
    ...(shallow && existsSync(shallow) && { shallow: readFileSync(shallow, "utf8") }),
  };
  mkdirSync(join(root, ".git/refs"), { recursive: true });
  for (const [name, content] of Object.entries(files)) {
    const path = join(root, ".git", name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
  if (head && withIndex) {
    git(root, ["read-tree", head], { env: { GIT_DIR: join(root, ".git"), GIT_INDEX_FILE: join(root, ".git/index") } });
  }
}
