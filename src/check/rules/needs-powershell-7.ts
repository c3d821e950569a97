import { oncePerFile } from "../lint/hook-faults.ts";
import type { Rule } from "./rule.ts";

export const needsPowershell7: Rule = {
  id: "needs-powershell-7",
  severity: "note",
  summary: "A PowerShell command uses syntax that Windows PowerShell 5 lacks",
  checkRepo(repo) {
    const modern = repo.launches.filter(({ host, hook, command }) => {
      const entry = repo.entry(hook);
      const isOwn = host.name === "windows" && ["powershell", "windows"].some((key) => entry?.members.has(key));
      return isOwn && /&&|\|\||\s\?\?=?\s/.test(command.replace(/'[^']*'|"[^"]*"/g, ""));
    });
    return oncePerFile(modern, (_, hooks) => ({
      cause: `${hooks} uses "&&", "||" or "??". VS Code starts Windows PowerShell 5, which cannot parse them.`,
      advice: 'Write "a; if ($?) { b }".',
    }));
  },
};
