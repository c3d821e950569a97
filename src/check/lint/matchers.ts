import { claudeName } from "../../hosts/copilot/names.ts";
import type { Matcher } from "../../hosts/host.ts";
import { groupBy } from "../../text/group-by.ts";
import { isClaudeFile } from "./hook-faults.ts";
import type { Launch } from "./launch.ts";
import type { Repo } from "./repo.ts";

interface MatcherUse {
  launch: Launch;
  matcher: Matcher;
  /** The host's built-in tools. */
  tools: string[];
  /** Whether this hook, or another under the same event in its file, sees the tool. */
  covers(tool: string): boolean;
}

/** What people call a tool after reading another host's docs, and the names that it has on some host. */
const NAMESAKES = [
  ["bash", "run_shell_command", "shell", "terminal", "run_in_terminal", "runInTerminal", "run_command", "execute"],
  ["create", "write_file", "write", "create_file", "createFile"],
  ["edit", "edit_file", "editFiles", "MultiEdit", "replace", "replace_string_in_file", "str_replace"],
  ["view", "read_file", "read"],
];

/** Each matcher that a host applies. Claude Code's files are left out: they rightly name tools that only it has. */
export function matcherUses({ launches }: Repo): MatcherUse[] {
  const applied = launches.filter(({ hook }) => !isClaudeFile(hook.place.file));
  return groupBy(applied, ({ host, hook }) => [host.name, hook.place.file, hook.on].join()).flatMap((siblings) =>
    siblings.flatMap((launch) => {
      const { matcher } = launch.hook;
      const { shell, write, other } = launch.host.tools;
      const covers = (tool: string): boolean => siblings.some(({ hook }) => hook.matcher?.matches(tool));
      return matcher ? { launch, matcher, tools: [...shell, ...write, ...other], covers } : [];
    }),
  );
}

/** The matcher's alternatives that name a tool of this host by a name that does not match it. */
export function deadNames({ matcher, tools }: MatcherUse): {
  alternatives: number;
  dead: { typed: string; tool: string }[];
} {
  const names = matcher.pattern.replace(/^\^?\((?:\?:)?(.*)\)\$?$/, "$1").split(/[|,]/);
  const dead = names.flatMap((typed) => {
    // "Bash(git *)" is a permission rule, and no matcher.
    const name = typed.replace(/\(.*\)|[\^$\s]/g, "").toLowerCase();
    const namesakes = NAMESAKES.find((group) => group.some((one) => one.toLowerCase() === name)) ?? [];
    const tool =
      tools.find((one) => one === name || namesakes.includes(one)) ??
      tools.find((one) => claudeName(one).toLowerCase() === name && one !== "powershell");
    return tool && !matcher.matches(tool) ? { typed, tool } : [];
  });
  return { alternatives: names.length, dead };
}
