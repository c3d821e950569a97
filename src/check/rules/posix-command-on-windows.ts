import { isClaudeFile, oncePerFile } from "../lint/hook-faults.ts";
import type { Rule } from "./rule.ts";

const POSIX_SYNTAX: [pattern: RegExp, what: string][] = [
  [/\$\{?[A-Z]+_PROJECT_DIR\b/, "a variable that PowerShell knows only as $env:NAME"],
  [/^\s*[A-Z_]\w*=/, "a leading NAME=value"],
  [/\/dev\/null/, "/dev/null"],
  [/(^|[;&|]\s*)\[\[? |\b(then|fi|esac|done)\s*(;|$)|<<|\bcommand -v\b|\$\{\w+:-/, "bash syntax"],
  [/\|\||&&/, '"&&" or "||", which Windows PowerShell 5 cannot parse'],
  [/^\s*["']?[^\s"']*\.(ba)?sh["']?(\s|$)/, "a shell script by its path"],
];

export const posixCommandOnWindows: Rule = {
  id: "posix-command-on-windows",
  severity: "warning",
  summary: "Windows hands a command that is written for bash to PowerShell",
  checkRepo(repo) {
    const shared = repo.launches.filter(({ host, hook, command }) => {
      const entry = repo.entry(hook);
      return (
        host.name === "windows" &&
        !entry?.members.has("powershell") &&
        !entry?.members.has("windows") &&
        hook.start.kind === "powershell" &&
        posixIn(command)
      );
    });
    return oncePerFile(shared, ({ hook, command }, hooks) => ({
      cause: `${hooks} goes to PowerShell on Windows, where it can ${hook.gate ? "deny every call" : "fail"}: it uses ${posixIn(command)}.`,
      advice: isClaudeFile(hook.place.file)
        ? "Copilot CLI runs this file's hooks too. Start one program with a path from the repo's root, such as: node .claude/hooks/check.js"
        : 'Add a "powershell" command.',
    }));
  },
};

function posixIn(command: string): string | undefined {
  return POSIX_SYNTAX.find(([pattern]) => pattern.test(command))?.[1];
}
