import { MODES, type Mode } from "./mode.ts";

export const EVENTS = ["sessionStart", "userPromptSubmitted", "preToolUse", "agentStop", "sessionEnd"] as const;
export type GuardEvent = (typeof EVENTS)[number];

/** The guard's two arguments. */
export interface Invocation {
  event: GuardEvent;
  mode: Mode;
}

export const OLDEST_NODE = 20;
/** The launcher ends a guard that takes longer, because a host lets the call through once its own patience ends. */
export const DEADLINE_SECONDS = 10;

export function parseInvocation(args: (string | undefined)[]): Invocation | undefined {
  const event = EVENTS.find((name) => name === args[0]);
  const mode = MODES.find((name) => name === args[1]);
  return event && mode && { event, mode };
}

export function endsTurn(event: GuardEvent): boolean {
  return event === "agentStop" || event === "sessionEnd";
}
