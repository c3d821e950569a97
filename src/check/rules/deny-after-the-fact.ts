import { groupBy } from "../../text/group-by.ts";
import { scriptsOf } from "../lint/scripts.ts";
import type { Rule } from "./rule.ts";

const DENIES_CALLS = /\bpermissionDecision\\?["']?\s{0,3}[:=]\s{0,3}\\?["']deny\b/;

export const denyAfterTheFact: Rule = {
  id: "deny-after-the-fact",
  severity: "warning",
  summary: "A script that denies tool calls is wired only to events that cannot stop one",
  *checkRepo(repo) {
    const scripts = scriptsOf(repo).filter(({ script }) => DENIES_CALLS.test(script.text));
    for (const uses of groupBy(scripts, ({ script }) => script.path)) {
      const [{ launch, script }] = uses;
      // One script for several events rightly denies under only one of them.
      const isShared = new Set(uses.map((use) => use.launch.hook.event)).size > 1;
      if (isShared || uses.some((use) => use.launch.hook.gate)) continue;
      yield {
        place: launch.hook.commandPlace,
        subject: script.path,
        cause: `${script.path} can answer "deny", but under "${launch.hook.event}" that stops no call.`,
        advice: `Move the hook to "${/^[a-z]/.test(launch.hook.event) ? "preToolUse" : "PreToolUse"}".`,
      };
    }
  },
};
