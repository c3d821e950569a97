import { Files } from "./files.ts";
import { type Command, type Shell, type Surroundings, UNKNOWN, unknownVariable } from "./form.ts";
import { Budget } from "./limits.ts";
import { resolvePath } from "./paths.ts";

/** Reads a script in one shell's language, and gives what it would print. */
type Language = (text: string, session: Session, input?: string) => string;

/** What a program does: it notes that on the command, and gives the text that it would print, if that can be told. */
export type Program = (command: Command, session: Session) => unknown;

/** Each key holds the names, apart by spaces, of programs that behave alike. */
export type Programs = Record<string, Program>;

export interface Launch {
  input?: string;
  wrapper?: Command;
}

interface Engine {
  languages: Record<Shell, Language>;
  start(session: Session, shell: Shell, words: string[], launch: Launch): string;
}

interface Scope {
  variables: Map<string, string[]>;
  cwd: string;
  outer?: Scope;
}

interface ShellFunction {
  body(args: string[], input?: string): string;
  state: "unused" | "running" | "used";
}

/** The state of an imagined run: variables, folder, functions, and the files that the script itself has written. */
export class Session extends Budget {
  readonly commands: Command[] = [];
  readonly errors: string[] = [];
  readonly aliases = new Map<string, string[]>();
  readonly functions = new Map<string, ShellFunction>();
  readonly folderStack: string[] = [];
  /** Run when the script that set them ends, with the values that its variables have then. */
  readonly traps: (() => unknown)[] = [];
  readonly home: string;
  readonly repoRoot: string;
  readonly files: Files = new Files(this, this);
  /** How many `if` and `case` statements are open. */
  branches = 0;
  readonly #engine: Engine;
  readonly #defined: ShellFunction[] = [];

  #scope: Scope;

  constructor(surroundings: Surroundings, engine: Engine) {
    super();
    this.#engine = engine;
    this.home = resolvePath(surroundings.home, "/");
    this.repoRoot = resolvePath(surroundings.repoRoot ?? surroundings.cwd, "/");
    const given = Object.entries({ ...usualVariables(this.home), ...surroundings.variables });
    const variables = new Map(given.map(([name, value]) => [name, [value]]));
    this.#scope = { variables, cwd: resolvePath(surroundings.cwd, "/") };
  }

  get cwd(): string {
    return this.#scope.cwd;
  }

  enter(folder: string): void {
    this.spend(this.cwd.length);
    this.set("OLDPWD", [this.cwd]);
    this.#scope.cwd = resolvePath(folder, this.cwd);
  }

  lookUp(name: string): string[] | undefined {
    if (name === "PWD") return [this.cwd];
    for (let scope: Scope | undefined = this.#scope; scope; scope = scope.outer) {
      const values = scope.variables.get(name);
      if (!values) continue;
      for (const value of values) this.spend(value.length);
      return values;
    }
    return undefined;
  }

  /** As Windows reads the environment: in any letter case. */
  environment(name: string): string {
    return (this.lookUp(name.toUpperCase()) ?? this.lookUp(name))?.join(" ") ?? unknownVariable(name.toUpperCase());
  }

  set(name: string, values: string[]): void {
    this.#scope.variables.set(name, values);
  }

  setArguments(args: string[]): void {
    this.set("@", args);
    this.set("$args", args);
  }

  /** As in a subshell: changes of folder and variables end with it. */
  isolated<Result>(work: () => Result): Result {
    const outer = this.#scope;
    this.#scope = { variables: new Map(), cwd: outer.cwd, outer };
    const result = work();
    this.#scope = outer;
    return result;
  }

  interpret(text: string, shell: Shell, input?: string): string {
    // Parsing costs several times what copying does.
    this.spend(text.length * 4, 1);
    return this.nested(() => {
      const earlier = this.traps.length;
      const output = this.#engine.languages[shell](text, this, input);
      for (const trap of this.traps.splice(earlier)) trap();
      return output;
    });
  }

  start(shell: Shell, words: string[], launch: Launch = {}): string {
    return this.nested(() => this.#engine.start(this, shell, words, launch));
  }

  /** Starts the command that `wrapper` was given. */
  startWrapped(wrapper: Command, words: string[], shell = wrapper.shell): string {
    return words.length === 0 ? "" : this.start(shell, words, { input: wrapper.input, wrapper });
  }

  record(shell: Shell, fields: Partial<Command> = {}): Command {
    const command = { shell, program: "", name: "", args: [], cwd: this.cwd, changes: [], ...fields };
    this.spend(command.input?.length ?? 0, 1);
    for (const arg of command.args) this.spend(arg.length);
    this.commands.push(command);
    return command;
  }

  define(name: string, body: ShellFunction["body"]): void {
    const defined: ShellFunction = { body, state: "unused" };
    this.functions.set(name, defined);
    this.#defined.push(defined);
  }

  call(called: ShellFunction, args: string[], input?: string): string {
    if (called.state === "running") return UNKNOWN;
    called.state = "running";
    const output = called.body(args, input);
    called.state = "used";
    return output;
  }

  /** A host may keep its shell open, so a function that is only defined now can be called, unseen, later. */
  callUnusedFunctions(): void {
    for (const defined of this.#defined) {
      if (defined.state === "unused") this.isolated(() => this.call(defined, [UNKNOWN]));
    }
  }
}

/** The usual values are enough: the rules ask what kind of place a path is, not where exactly. */
function usualVariables(home: string): Record<string, string> {
  const user = home.slice(home.lastIndexOf("/") + 1);
  return {
    HOME: home,
    USERPROFILE: home,
    HOMEDRIVE: "C:",
    HOMEPATH: `/Users/${user}`,
    USER: user,
    USERNAME: user,
    APPDATA: `${home}/AppData/Roaming`,
    LOCALAPPDATA: `${home}/AppData/Local`,
    XDG_CONFIG_HOME: `${home}/.config`,
    COPILOT_HOME: `${home}/.copilot`,
    SYSTEMDRIVE: "C:",
    SYSTEMROOT: "C:/Windows",
    WINDIR: "C:/Windows",
    PROGRAMFILES: "C:/Program Files",
    "PROGRAMFILES(X86)": "C:/Program Files (x86)",
    PROGRAMDATA: "C:/ProgramData",
    ALLUSERSPROFILE: "C:/ProgramData",
    PUBLIC: "C:/Users/Public",
    COMSPEC: "cmd.exe",
    SHELL: "/bin/sh",
    BASH: "/bin/bash",
    IFS: " ",
    TMPDIR: "/tmp",
    TMP: "/tmp",
    TEMP: "/tmp",
    RUNNER_TEMP: "/tmp",
  };
}
