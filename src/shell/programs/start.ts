import { type Command, DOWNLOADED, derivedFrom, type Shell } from "../form.ts";
import { baseName } from "../paths.ts";
import { cmdletFor } from "../powershell/aliases.ts";
import type { Launch, Program, Programs, Session } from "../session.ts";
import { BUILTINS } from "./builtins.ts";
import { DOWNLOADERS } from "./downloaders.ts";
import { EDITORS } from "./editors.ts";
import { FILE_CMDLETS } from "./file-cmdlets.ts";
import { FILE_TOOLS } from "./file-tools.ts";
import { GIT } from "./git.ts";
import { INTERPRETERS } from "./interpreters.ts";
import { PRINTING } from "./printing.ts";
import { SEARCHES } from "./searches.ts";
import { runWrittenProgram, SHELLS } from "./shells.ts";
import { WINDOWS_LAUNCHERS } from "./windows-launchers.ts";
import { WRAPPERS } from "./wrappers.ts";

/** These hand their arguments on, so a `--help` among them may be meant for another program. */
const LAUNCHERS = [WRAPPERS, WINDOWS_LAUNCHERS, SHELLS, INTERPRETERS, SEARCHES, PRINTING, BUILTINS];
const OTHERS = [DOWNLOADERS, FILE_TOOLS, FILE_CMDLETS, EDITORS, GIT];

let byName: Map<string, { program: Program; launches: boolean }> | undefined;

function programNamed(name: string): { program: Program; launches: boolean } | undefined {
  if (!byName) {
    byName = new Map();
    for (const group of [...LAUNCHERS, ...OTHERS] as Programs[]) {
      const launches = LAUNCHERS.includes(group);
      for (const [names, program] of Object.entries(group)) {
        for (const each of names.split(" ")) byName.set(each, { program, launches });
      }
    }
  }
  // `python3.12` is python, and Homebrew's `gsed` is sed.
  return (
    byName.get(name) ??
    byName.get(name.replace(/^g(?=rm|mv|cp|sed|find|dd|tar|chmod|chown|timeout|xargs)|-?\d[\d.]{0,8}$/, ""))
  );
}

export function commandName(program: string, shell: Shell): string {
  const file = baseName(program).toLowerCase();
  const name = file.replace(/\.(?:exe|com|cmd)$/, "");
  return shell === "powershell" && name === program.toLowerCase() ? cmdletFor(name) : name;
}

/** Records one command, follows what its program does, and gives what it would print. */
export function start(session: Session, shell: Shell, words: string[], launch: Launch): string {
  const [typed = "", ...rest] = words;
  const key = shell === "bash" ? typed : typed.toLowerCase();
  const [program = "", ...args] = [...(session.aliases.get(key) ?? [typed]), ...rest];
  const defined = launch.wrapper ? undefined : session.functions.get(key);
  const name = commandName(program, shell);
  const command = session.record(shell, { program, name, args, ...launch });
  if (defined && defined.state !== "running") {
    command.inert = true;
    return session.call(defined, args, launch.input);
  }
  if (program.trimStart().startsWith(DOWNLOADED)) command.runsDownload = true;
  // `$SUDO` is a wrapper or nothing, and either way what follows it runs.
  if (/^\uFDD0\w*sudo\w*\uFDD0$/.test(name)) return session.startWrapped(command, args);
  const known = programNamed(name);
  const written = runWrittenProgram(command, session);
  if (written !== undefined) return written;
  command.inert = onlyExplains(command, known?.launches ?? false);
  const output = command.inert ? undefined : known?.program(command, session);
  if (typeof output === "string") return output;
  // Any other program may be a filter, such as `gunzip`, whose output is as foreign as its input.
  return derivedFrom(launch.input, ...args.slice(0, 8).map((arg) => session.contentOf(command, arg)));
}

function onlyExplains({ args, name }: Command, launches: boolean): boolean {
  if (/^(?:echo|printf|write-output)$/.test(name)) return false;
  const own = launches ? args.slice(0, 1) : args.slice(0, args.includes("--") ? args.indexOf("--") : undefined);
  if (/^(?:--version|[/-]\?)$/.test(own[0] ?? "")) return true;
  return own.some((arg) =>
    /^(?:--help|\/\?|--dry-run(?:=(?:true|client|server))?|-(?:whatif|wi)(?::true)?)$/i.test(arg),
  );
}
