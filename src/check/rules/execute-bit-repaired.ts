import { groupBy } from "../lint/group-by.ts";
import { failureOf } from "../lint/hook-faults.ts";
import { executeBitFault, hostSetsBit, lacksExecuteBit, scriptsOf } from "../lint/scripts.ts";
import type { Rule } from "./rule.ts";

export const executeBitRepaired: Rule = {
  id: "execute-bit-repaired",
  severity: "warning",
  summary: "A script runs only because Copilot CLI sets its execute bit",
  *checkRepo(repo) {
    const lacking = scriptsOf(repo).filter(({ launch, script }) => lacksExecuteBit(repo, launch, script));
    for (const uses of groupBy(lacking, ({ script }) => script.path)) {
      if (uses.some(({ launch, script }) => launch.strict && !hostSetsBit(launch, script))) continue;
      for (const { launch, script } of uses) {
        const effect = hostSetsBit(launch, script)
          ? { host: launch.host, does: "sets the bit, which changes the checkout" }
          : failureOf(launch);
        yield { ...executeBitFault(launch, script), effect };
      }
    }
  },
};
