import { placeIn } from "../lint/hook-faults.ts";
import { scriptsOf } from "../lint/scripts.ts";
import type { Rule } from "./rule.ts";

const ONLY_BASH = /-c?(ne|eq)\s+["']bash["']|[!=]==?\s*["']bash["']/i;

export const gateMissesPowershell: Rule = {
  id: "gate-misses-powershell",
  severity: "warning",
  summary: 'A gate\'s script for Windows looks only at the tool "bash"',
  *checkRepo(repo) {
    for (const { launch, script } of scriptsOf(repo)) {
      const { path, text } = script;
      // Under the other spelling, both shell tools are called "Bash".
      if (launch.host.name !== "windows" || launch.hook.event !== "preToolUse" || /["'|(]powershell["'|)]/i.test(text))
        continue;
      const found = ONLY_BASH.exec(text);
      if (!found) continue;
      const cause =
        'On Windows the shell tool is "powershell", so a gate that looks only for "bash" judges no command there.';
      yield { place: placeIn(path, text, found.index), subject: "", cause, advice: "Accept both names." };
    }
  },
};
