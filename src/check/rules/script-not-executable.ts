import { failureOf } from "../lint/hook-faults.ts";
import { executeBitFault, hostSetsBit, lacksExecuteBit, scriptsOf } from "../lint/scripts.ts";
import type { Rule } from "./rule.ts";

export const scriptNotExecutable: Rule = {
  id: "script-not-executable",
  severity: "error",
  summary: "A script that is run by its path lacks the execute bit",
  hazard: true,
  checkRepo: (repo) =>
    scriptsOf(repo)
      .filter(
        ({ launch, script }) => launch.strict && !hostSetsBit(launch, script) && lacksExecuteBit(repo, launch, script),
      )
      .map(({ launch, script }) => ({ ...executeBitFault(launch, script), effect: failureOf(launch) })),
};
