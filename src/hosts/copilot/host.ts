import type { Host } from "../host.ts";
import { play } from "../play.ts";
import { copilotCalls } from "./calls.ts";
import type { Edition } from "./edition.ts";
import { judgeCopilotCall } from "./judge.ts";
import { loadCopilotConfig } from "./load.ts";
import { EVENTS, OTHER_TOOLS, WRITE_TOOLS } from "./names.ts";

export function copilotHost(edition: Edition): Host {
  const { name, title, shell, neverFired = [] } = edition;
  const spellings = (fired: boolean): string[] =>
    [...EVENTS].filter(([, on]) => neverFired.includes(on) !== fired).map(([event]) => event);
  return {
    name,
    title,
    events: { fired: spellings(true), neverFired: spellings(false) },
    tools: {
      shell: [shell],
      write: WRITE_TOOLS,
      other: [...OTHER_TOOLS, ...["read", "stop", "list"].map((verb) => `${verb}_${shell}`)],
    },
    load: (tree) => loadCopilotConfig(tree, edition),
    calls: (intent) => copilotCalls(intent, edition),
    judge: (config, call, workspace) =>
      play(config, call, workspace, (placed, copy) => judgeCopilotCall(placed, { hooks: config.hooks, copy, edition })),
  };
}
