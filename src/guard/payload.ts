import { isMapping } from "../text/json.ts";
import { UserError } from "../text/user-error.ts";

export type Caller = "copilot-cli" | "cloud-agent" | "vscode" | "copilot-shell" | "claude-code";

/** What every host says about an event, under one set of names. */
export interface Payload {
  host: Caller;
  session?: string;
  cwd?: string;
  prompt?: string;
  tool?: string;
  args?: unknown;
}

type Fields = Record<string, unknown>;

export function readPayload(sent: unknown, env: NodeJS.ProcessEnv): Payload {
  if (!isMapping(sent)) throw new UserError("The host sent JSON that is not an object. Update the host and the guard.");
  return {
    host: callerOf(sent, env),
    session: textIn(sent, "sessionId", "session_id"),
    cwd: textIn(sent, "cwd"),
    prompt: textIn(sent, "prompt"),
    tool: textIn(sent, "toolName", "tool_name"),
    args: decoded(sent.toolArgs ?? sent.tool_input),
  };
}

/** The first of these fields that holds text. */
export function textIn(fields: Fields, ...names: string[]): string | undefined {
  return names.map((name) => fields[name]).find((value) => typeof value === "string");
}

/** Copilot CLI before 1.0.81 sends arguments as JSON in a string. A patch is a string too, but not JSON. */
function decoded(args: unknown): unknown {
  try {
    return typeof args === "string" ? JSON.parse(args) : args;
  } catch {
    return args;
  }
}

/** The payload goes before the environment, which a host inherits from any other that started it. */
function callerOf(sent: Fields, env: NodeJS.ProcessEnv): Caller {
  const copilot = env.COPILOT_AGENT_PROMPT === undefined ? "copilot-cli" : "cloud-agent";
  if (!("hook_event_name" in sent || "tool_name" in sent)) return copilot;
  if ("run_id" in sent || sent.tool_name === "run_shell_command" || env.COPILOT_SHELL_PROJECT_DIR)
    return "copilot-shell";
  if ("permission_mode" in sent) return "claude-code";
  return env.COPILOT_CLI && !("tool_use_id" in sent) ? copilot : "vscode";
}
