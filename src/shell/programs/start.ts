import { type Command, DOWNLOADED, derivedFrom, type Shell } from "../form.ts";
import { baseName } from "../paths.ts";
import { cmdletFor } from "../powershell/aliases.ts";
import type { Launch, Program, Session } from "../session.ts";
import { fits, hasWildcard } from "../wildcard.ts";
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

interface Known {
  program: Program;
  launches: boolean;
}

let byName: Map<string, Known> | undefined;

/** Built on first use, so that a file tool's call does not pay for it. */
function knownPrograms(): Map<string, Known> {
  if (byName) return byName;
  byName = new Map();
  for (const group of [...LAUNCHERS, ...OTHERS]) {
    const launches = LAUNCHERS.includes(group);
    for (const [names, program] of Object.entries(group)) {
      for (const name of names.split(" ")) byName.set(name, { program, launches });
    }
  }
  return byName;
}

/** `python3.12` is python, and Homebrew's `gsed` is sed. */
function programNamed(name: string): Known | undefined {
  const variant = /^g(?=rm|mv|cp|sed|find|dd|tar|chmod|chown|timeout|xargs)|-?\d[\d.]{0,8}$/;
  return knownPrograms().get(name) ?? knownPrograms().get(name.replace(variant, ""));
}

export function commandName(program: string, shell: Shell): string {
  const file = baseName(program).toLowerCase();
  // `$PYTHON` can be taken at its word.
  const implied = /^\uFDD0(python|node|ruby|perl|php|curl|wget|rm)\d?(?:_bin|_exe)?\uFDD0$/.exec(file)?.[1];
  if (implied) return implied;
  if (/^\/(?:usr\/)?s?bin\/[a-z][\w?*]{1,20}$/.test(program) && hasWildcard(file)) {
    return [...knownPrograms().keys()].find((known) => fits(file, known)) ?? file;
  }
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
  return derivedFrom(launch.input);
}

function onlyExplains({ args, name }: Command, launches: boolean): boolean {
  if (/^(?:echo|printf|write-output)$/.test(name)) return false;
  const own = launches ? args.slice(0, 1) : args.slice(0, args.includes("--") ? args.indexOf("--") : undefined);
  if (/^(?:--version|[/-]\?)$/.test(own[0] ?? "")) return true;
  return own.some((arg) =>
    /^(?:--help|\/\?|--dry-run(?:=(?:true|client|server))?|-(?:whatif|wi)(?::true)?)$/i.test(arg),
  );
}
