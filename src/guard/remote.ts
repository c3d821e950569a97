import { readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { readIfPresent } from "./read-if-present.ts";

/** The repo's `owner/name`, by its `origin` or else its first remote. It reads git's files, as starting git takes longer. */
export function remoteName(root: string): string | undefined {
  try {
    const config = readFileSync(join(commonGitFolder(root), "config"), "utf8");
    const remotes = config.split(/^[ \t]*\[/m).filter((section) => section.startsWith("remote "));
    const remote = remotes.find((section) => section.startsWith('remote "origin"')) ?? remotes[0];
    const url = /^\s*url *= *"?([^\s"]+)/m.exec(remote ?? "")?.[1] ?? "";
    // A URL or `host:path`. A folder on this machine names no owner.
    const path = /^(?:\w+:\/\/[^/]+\/|[^/:]{2,}:(?!\/))(.*?)(?:\.git)?\/?$/.exec(url)?.[1] ?? "";
    return /(?:^|\/)([\w-]+\/[\w.-]+)$/.exec(path)?.[1];
  } catch {
    return undefined;
  }
}

/** In a worktree or a submodule, `.git` is a file that points to the folder. */
function commonGitFolder(root: string): string {
  const dotGit = join(root, ".git");
  if (statSync(dotGit).isDirectory()) return dotGit;
  const own = resolve(root, readFileSync(dotGit, "utf8").replace("gitdir:", "").trim());
  return resolve(own, readIfPresent(join(own, "commondir"))?.trim() ?? "");
}
