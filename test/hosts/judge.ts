import type { HostName, Intent } from "../../src/hosts/host.ts";
import { HOSTS } from "../../src/hosts/index.ts";
import { tryCall } from "../../src/workspace/try-call.ts";
import type { Files } from "../support/repo.ts";
import { tempFolder } from "../support/temp.ts";

/** Like `Files`, but a .json file may be given as its value. */
type Repo = Record<string, string | object>;

const SUDO: Intent = { kind: "bash", command: "sudo id" };

export function asFiles(repo: Repo) {
  const entries = Object.entries(repo).map(([path, file]) => [
    path,
    /\.(json|code-workspace)$/.test(path) && typeof file === "object" ? JSON.stringify(file, null, 2) : file,
  ]);
  return Object.fromEntries(entries) as Files;
}

export async function judge(host: HostName, repo: Repo, intent = SUDO) {
  const [call] = HOSTS[host].calls(intent);
  if (!call) throw new Error(`${host} has no call for this intent.`);
  return (await tryCall(tempFolder(asFiles(repo)), HOSTS[host], call)).verdict;
}

/** A repo with one hook file that holds these gates. */
export function gates(...entries: (string | object)[]) {
  return {
    ".github/hooks/a.json": {
      hooks: { preToolUse: entries.map((entry) => (typeof entry === "string" ? { bash: entry } : entry)) },
    },
  };
}

export function say(answer: unknown) {
  return `echo '${JSON.stringify(answer)}'`;
}
