import type { RepoTree } from "../repo/tree.ts";
import type { Place, Problem } from "../text/place.ts";

export const HOST_NAMES = [
  "copilot-cli",
  "copilot-cli-legacy",
  "cloud-agent",
  "vscode",
  "windows",
  "copilot-shell",
] as const;
export type HostName = (typeof HOST_NAMES)[number];

/** One program that runs hooks: what it loads, what it sends, and what it makes of the answer. */
export interface Host {
  name: HostName;
  /** As a sentence names it: "Copilot CLI". */
  title: string;
  load(tree: RepoTree): HostConfig;
  /** Every call that the intent could arrive as on this host, the usual one first. None when it cannot arise. */
  calls(intent: Intent): Call[];
  /** Plays one call through the hooks. The call itself is never carried out. */
  judge(config: HostConfig, call: Call, workspace: Workspace): Promise<Verdict>;
}

export interface HostConfig {
  /** The files that this host looks at for hooks, loaded or not. */
  files: string[];
  /** What loads and is not switched off, in running order. */
  hooks: Hook[];
  problems: LoadProblem[];
  /** Only those that take effect. */
  offSwitches: OffSwitch[];
}

export interface Hook {
  place: Place;
  /** As the file spells it. */
  event: string;
  /** Whether it can stop a tool call. */
  gate: boolean;
  start: HookStart;
  /** Where the command that this host picked stands. */
  commandPlace: Place;
  /** As written. Absent means the host's default. */
  cwd?: string;
  env: Record<string, string>;
  timeoutMs: number;
  /** Absent when there is none, or when this host ignores it. */
  matcher?: { pattern: string; place: Place; matches(toolName: string): boolean };
}

export type HookStart =
  | { kind: "bash" | "sh" | "powershell"; command: string }
  | { kind: "exec"; program: string; args: string[] }
  | { kind: "http"; url: string }
  | { kind: "prompt"; prompt: string };

/** Something that the host drops. The message says what the host does as a result, and the fix. */
export interface LoadProblem extends Problem {
  lost: "file" | "event" | "entry";
}

export interface OffSwitch extends Place {
  /** The path to the setting in its JSON file. */
  key: string[];
  silences: "all" | "file" | "some";
}

/** What the agent wants to do, in no host's terms. */
export type Intent =
  | { kind: "bash" | "powershell"; command: string }
  | { kind: "write"; path: string; content: string }
  | { kind: "read"; path: string }
  | { kind: "tool"; name: string; args: unknown }
  | { kind: "event"; event: string; payload: Record<string, unknown> };

/** One form of an intent on one host. The label tells it from the other forms: "apply_patch". */
export type Call = { label: string } & (
  | { kind: "tool"; name: string; args: unknown }
  | { kind: "event"; event: string; payload: Record<string, unknown> }
);

export type Outcome = "deny" | "ask" | "allow" | "auto-approve" | "crash" | "timeout" | "skipped";

export interface Verdict {
  outcome: Outcome;
  /** Whether the host, on this machine, stops the call when nobody is there to answer. */
  blocked: boolean;
  reason: string;
  /** Each hook that the host reached, in order. */
  runs: HookRun[];
  /** The run that the outcome is traced to. */
  decidedBy?: HookRun;
  /** The hooks' answers as the host combines them, for `expect: { output }`. */
  output?: Record<string, unknown>;
}

export interface HookRun {
  hook: Hook;
  /** This hook's own answer, as the host reads it. */
  outcome: Outcome;
  reason: string;
  /** Absent when the hook was not started, as for an `http` hook. */
  result?: ProcessResult;
  /** The arguments that it put in place of the call's. */
  rewrittenArgs?: unknown;
  /** Set when the hook seems to mean a deny that this host does not see: why not, and the fix. */
  lostDeny?: string;
}

/** Where hooks run: a scratch copy of the repo, and the means to start a process in it. */
export interface Workspace {
  root: string;
  run(request: ProcessRequest): Promise<ProcessResult>;
}

export interface ProcessRequest {
  program: string;
  args: string[];
  cwd: string;
  /** Added to a clean environment that holds no tokens. */
  env: Record<string, string>;
  stdin: string;
  timeoutMs: number;
}

export interface ProcessResult {
  ending: "exited" | "signalled" | "timed-out" | "not-started";
  exitCode: number | null;
  stdout: string;
  /** Or the reason why it could not be started. */
  stderr: string;
  /** Whether it printed more than is kept. */
  flooded: boolean;
  durationMs: number;
}
