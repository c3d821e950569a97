import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { HOST_NAMES } from "../../hosts/index.ts";
import type { RepoFile } from "../../repo/memory-tree.ts";
import type { RepoTree } from "../../repo/tree.ts";
import { atExit } from "../../workspace/at-exit.ts";
import { remove } from "../../workspace/disk.ts";
import { type OpenWorkspace, openWorkspace } from "../../workspace/index.ts";
import { assess } from "./assess.ts";
import { watchForHangs } from "./hang-watch.ts";
import type { Observation, Observations, Observer } from "./observation.ts";
import { observe } from "./observe.ts";
import type { Trial } from "./plan.ts";

/** Where the files are: in a folder, in a commit of its repo, or only in hand. */
type Location = { tree: RepoTree } & ({ folder: string; commit?: string } | { files: RepoFile[] });

interface Runner {
  observer(location: Location): Observer;
  /** Ends every process and removes every copy. */
  close(): void;
}

export function startRunner(onProgress?: (done: number, total: number) => void): Runner {
  // From here on this process mostly waits, and optimising its code would only take a core from the hooks.
  setFlagsFromString("--no-opt");
  const cleanUps: (() => void)[] = [];
  const progress = { done: 0, total: 0 };

  function onDisk(files: RepoFile[]): string {
    const folder = mkdtempSync(join(tmpdir(), "hooksteward-wave-"));
    const forget = atExit(() => remove(folder));
    cleanUps.push(() => remove(folder), forget);
    for (const { path, kind, content } of files) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content, { mode: kind === "executable" ? 0o755 : 0o644 });
    }
    return folder;
  }

  function observer(location: Location): Observer {
    let workspace: OpenWorkspace | undefined;
    const played = { sparse: new Map<string, Promise<Observation>>(), full: new Map<string, Promise<Observation>>() };
    const hangs = watchForHangs();
    let needsFull = false;

    return async (trials, config, inFull = false) => {
      if (trials.length === 0) return new Map();
      if (!workspace) {
        const hooks = HOST_NAMES.flatMap((host) => config(host).hooks);
        const where = "files" in location ? { folder: onDisk(location.files) } : location;
        workspace = openWorkspace({ ...where, tree: location.tree, hooks, calls: trials.map(({ call }) => call) });
        cleanUps.push(workspace.close);
      }
      const copies = { sparse: workspace, full: workspace.full };

      async function playAll(some: Trial[], kind: "sparse" | "full"): Promise<Observations> {
        const byHost = some.toSorted(
          (a, b) => Number(b.required) - Number(a.required) || HOST_NAMES.indexOf(a.host) - HOST_NAMES.indexOf(b.host),
        );
        const entries = byHost.map(async (trial): Promise<[string, Observation]> => {
          const playing =
            played[kind].get(trial.key) ?? counted(observe(trial, config(trial.host), copies[kind], hangs));
          played[kind].set(trial.key, playing);
          return [trial.key, await playing];
        });
        return new Map(await Promise.all(entries));
      }

      if (inFull || needsFull || !workspace.sparse) return playAll(trials, "full");
      const first = await playAll(trials, "sparse");
      const doubtful = trials.filter((trial) => isDoubtful(trial, first.get(trial.key)));
      const second = await playAll(doubtful, "full");
      // If the sparse copy misled once, its passes prove nothing either.
      needsFull = doubtful.some((trial) => !agree(trial, first.get(trial.key), second.get(trial.key)));
      return needsFull ? playAll(trials, "full") : new Map([...first, ...second]);
    };
  }

  async function counted(playing: Promise<Observation>): Promise<Observation> {
    progress.total++;
    const observation = await playing;
    onProgress?.(++progress.done, progress.total);
    return observation;
  }

  return {
    observer,
    close() {
      for (const cleanUp of cleanUps.splice(0)) cleanUp();
    },
  };
}

/** A full copy of a big repo takes long, so what can only warn is not worth one. */
function isDoubtful(trial: Trial, observation: Observation | undefined): boolean {
  if (!observation || !trial.required) return false;
  return (
    observation.verdict.runs.some(({ outcome }) => outcome === "crash") ||
    assess(trial, observation).status === "failed"
  );
}

function agree(trial: Trial, ...observations: (Observation | undefined)[]): boolean {
  const [a, b] = observations.map((each) => each && `${each.verdict.outcome} ${assess(trial, each).status}`);
  return a === b;
}
