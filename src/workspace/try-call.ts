import type { Call, Host, HostConfig, Verdict } from "../hosts/host.ts";
import { folderTree } from "../repo/folder-tree.ts";
import { openWorkspace } from "./index.ts";

const MISSING = /No such file|ENOENT|Cannot find|not found|No module named/i;

export interface Attempt {
  host: Host;
  call: Call;
  config: HostConfig;
  verdict: Verdict;
}

/** Plays one call through the hooks of a working tree, and of the developer whose `home` is given. */
export async function tryCall(folder: string, host: Host, call: Call, home?: string): Promise<Attempt> {
  const tree = folderTree(folder);
  const config = host.load(tree, home === undefined ? undefined : folderTree(home));
  const workspace = openWorkspace({ folder, tree, hooks: config.hooks, calls: [call] });
  try {
    const first = await host.judge(config, call, workspace);
    // A hook that complains may only be missing a file that the sparse copy left out.
    const doubtful =
      workspace.sparse &&
      first.runs.some(({ outcome, result }) => outcome === "crash" || MISSING.test(result?.stderr ?? ""));
    return { host, call, config, verdict: doubtful ? await host.judge(config, call, workspace.full) : first };
  } finally {
    workspace.close();
  }
}
