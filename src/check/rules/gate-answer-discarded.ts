import { atCommand } from "../lint/hook-faults.ts";
import type { Rule } from "./rule.ts";

export const gateAnswerDiscarded: Rule = {
  id: "gate-answer-discarded",
  severity: "warning",
  summary: "A gate's command throws away the answer of its script",
  *checkRepo({ launches }) {
    for (const launch of launches.filter(({ hook, isGuard }) => hook.gate && !isGuard)) {
      const code = launch.scripts.map(({ text }) => text).join("\n");
      const last =
        launch.command
          .trim()
          .split(/;|&&|\n/)
          .at(-1) ?? "";
      if (!launch.scripts.some(({ typed }) => last.includes(typed))) continue;
      const printsDeny = /["'](deny|block)\\?["']/.test(code);
      if (printsDeny && /(^|[^\d>])(1?>>?|&>) *(&2|[^\s&])|\| *Out-Null/i.test(last)) {
        const cause = "The command sends the script's output away from stdout, so the host never sees its deny.";
        yield { ...atCommand(launch), cause, advice: "Remove the redirection, and log to stderr." };
      } else if (!printsDeny && /\bexit[ (]2\b/.test(code) && /\|\| *(true|:|exit 0) *$/.test(last)) {
        const cause = 'The script denies by its exit code, which the "||" hides, so no call is ever denied.';
        yield { ...atCommand(launch), cause, advice: 'Remove the "||" part.' };
      }
    }
  },
};
