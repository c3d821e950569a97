import { mkdirSync } from "node:fs";
import { basename, join } from "node:path";
import { CHECK_VARIABLE } from "../guard/check-note.ts";
import type { ProcessRequest, ProcessResult, ScratchCopy } from "../hosts/host.ts";
import { copyEntry } from "./disk.ts";
import { cleanEnvironment, furnishHome } from "./environment.ts";
import { makePipes, type Pipes } from "./pipes.ts";
import { runProcess } from "./run-process.ts";
import { snapshot } from "./snapshot.ts";
import type { Source } from "./source.ts";
import { endGroup, endStrays } from "./strays.ts";

export interface CopyPlan {
  /** The original, under each name that it goes by. */
  folders: string[];
  source: Source;
  /** Where a path is to be copied from. */
  originOf(path: string): string;
  /** Copied in any case, and put back between calls. */
  needed: string[];
  whole: boolean;
  withIndex: boolean;
}

export interface OwnCopy extends ScratchCopy {
  reset(): void;
  close(): void;
}

export function makeCopy(place: string, plan: CopyPlan): OwnCopy {
  const { folders, source, originOf, needed, whole } = plan;
  // Hooks often put the repo's name in what they print. A space in it would change how they quote.
  const root = join(place, "work", basename(folders[0] ?? "").replace(/[^\w.-]/g, "_") || "repo");
  const [home, temp] = [join(place, "home"), join(place, "tmp")];
  const copy = (path: string): void => copyEntry(originOf(path), root, path, whole);
  const makeFolder = (path: string): void => void mkdirSync(path, { recursive: true });
  const initGit = (): void => source.initGit(root, plan.withIndex);
  const fill = (): void => {
    makeFolder(root);
    for (const path of whole ? source.tree.list("").map((entry) => entry.path) : needed) copy(path);
    initGit();
  };
  fill();
  makeFolder(temp);
  furnishHome(home);
  const restore = snapshot([
    { path: join(place, "work"), remake: () => makeFolder(join(place, "work")) },
    { path: root, remake: fill },
    { path: join(root, ".git"), remake: initGit },
    ...needed.filter(Boolean).map((path) => ({ path: join(root, path), remake: () => copy(path) })),
    { path: temp, remake: () => makeFolder(temp) },
    { path: home, remake: () => furnishHome(home) },
  ]);

  const environment = cleanEnvironment({ root, home, temp });
  const relocate = relocator(folders, root);
  const running = new Set<number>();
  let pipes: Pipes | undefined;

  async function run(request: ProcessRequest): Promise<ProcessResult> {
    if (request.streams === "pipes") pipes ??= await makePipes();
    const env = Object.fromEntries(Object.entries(request.env).map(([name, value]) => [name, relocate(value)]));
    const local = {
      ...request,
      program: relocate(request.program),
      args: request.args.map(relocate),
      cwd: relocate(request.cwd),
      env: { ...environment, ...env, [CHECK_VARIABLE]: "1" },
    };
    const connection = request.streams === "pipes" ? pipes?.connect() : undefined;
    const result = await runProcess(local, connection, (pid) => running.add(pid));
    endProcesses();
    // Whatever kept these open may live a moment longer, and must not write into the next hook's answer.
    if (result.ending === "timed-out") closePipes();
    return result;
  }

  function endProcesses(): void {
    for (const pid of running) {
      endGroup(pid);
      endStrays([place], pid);
    }
    running.clear();
  }

  function closePipes(): void {
    pipes?.close();
    pipes = undefined;
  }

  return {
    root,
    home,
    relocate,
    run,
    reset: restore,
    close() {
      endProcesses();
      closePipes();
    },
  };
}

function relocator(folders: string[], root: string): (text: string) => string {
  const escaped = folders.map((folder) => folder.replace(/[^\w/]/g, "\\$&"));
  const original = new RegExp(`(?<![\\w.~/}-])(?:${escaped.join("|")})(?![\\w.-])`, "g");
  // The copy itself may lie below the original, as when that is the temporary folder.
  return (text) => text.replace(original, (found, at) => (text.startsWith(join(root, "../.."), at) ? found : root));
}
