import { mkdtempSync, realpathSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import pLimit from "p-limit";
import type { Call, Hook, Workspace } from "../hosts/host.ts";
import type { RepoTree } from "../repo/tree.ts";
import { atExit } from "./at-exit.ts";
import { fitsIn, remove, SCRATCH_PREFIX } from "./disk.ts";
import { findNeeds } from "./needs.ts";
import { type CopyPlan, makeCopy, type OwnCopy } from "./scratch-copy.ts";
import { sourceOf } from "./source.ts";
import { endStrays } from "./strays.ts";

const SMALL_REPO = { entries: 300, bytes: 16 * 2 ** 20 };
const SMALL_FOLDER = { entries: 100, bytes: 4 * 2 ** 20 };

/** One more than there are cores keeps them all busy while a hook is being started. */
const MOST_COPIES = Math.min(availableParallelism() + 1, 9);

/** For hooks that share a file outside their copies. A pull request's base and head share it too. */
const ONE_AT_A_TIME = pLimit(1);

export interface WorkspaceOptions {
  /** The working tree. It need not be a git repo, and is only ever read. */
  folder: string;
  /** The id of a commit of that repo, to copy in place of the working tree. */
  commit?: string;
  /** The same files, as the core sees them. */
  tree: RepoTree;
  /** The hooks of every host that will be judged here. A sparse copy holds what they name. */
  hooks: Hook[];
  /** The calls that will be judged. It also holds the files that they name. */
  calls?: Call[];
}

export interface OpenWorkspace extends Workspace {
  /** Whether hooks see only a part of the repo. If so, confirm any crash or failure in `full`. */
  sparse: boolean;
  /** A copy of everything, ignored files included. It is the workspace itself unless that is sparse. */
  full: Workspace;
  /** Ends every process and removes every copy. It also happens by itself when this process exits or is interrupted. */
  close(): void;
}

/** Copies are made when they are first borrowed, and only as many as are in use at once. */
export function openWorkspace({ folder, commit, tree, hooks, calls = [] }: WorkspaceOptions): OpenWorkspace {
  const original = realpathSync(folder);
  const source = sourceOf(original, tree, commit);
  const needs = findNeeds(source.tree, hooks, calls, (path) => fitsIn(join(original, path), SMALL_FOLDER));
  const small = fitsIn(original, SMALL_REPO);
  const copies: OwnCopy[] = [];
  const places: string[] = [];

  function newPlace(): string {
    const place = realpathSync(mkdtempSync(join(tmpdir(), SCRATCH_PREFIX)));
    places.push(place);
    return place;
  }

  function pool(whole: boolean, size: number): Workspace {
    const limit = needs.sharedFile ? ONE_AT_A_TIME : pLimit(size);
    const idle: OwnCopy[] = [];
    let plan: CopyPlan | undefined;
    function take(): OwnCopy {
      const used = idle.pop();
      used?.reset();
      if (used) return used;
      const place = newPlace();
      plan ??= {
        folders: [...new Set([original, resolve(folder)])],
        source,
        originOf: source.fetch(whole ? undefined : needs.paths, place),
        needed: needs.paths,
        whole,
        withIndex: whole && (needs.everything || !small),
      };
      const made = makeCopy(place, plan);
      copies.push(made);
      return made;
    }
    return {
      borrow: (use) =>
        limit(async () => {
          const copy = take();
          try {
            return await use(copy);
          } finally {
            idle.push(copy);
          }
        }),
    };
  }

  function close(): void {
    for (const copy of copies.splice(0)) copy.close();
    endStrays(places);
    for (const place of places.splice(0)) remove(place);
    forget();
  }

  const forget = atExit(close);
  const sparse = !small && !needs.everything;
  const full = pool(true, small ? MOST_COPIES : 1);
  return { ...(sparse ? pool(false, MOST_COPIES) : full), sparse, full, close };
}
