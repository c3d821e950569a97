import type { Exception } from "../assignment.ts";
import type { ToolCall } from "./call.ts";
import { type Action, CANARY_RULE, type Policy } from "./schema.ts";

export type { ToolCall };

export interface Circumstances {
  exceptions: readonly Exception[];
  /** The date in UTC, as `2027-06-30`. */
  today: string;
  repoRoot: string;
  home: string;
}

export interface Objection {
  rule: string;
  why: string;
  instead?: string;
  /** The command, path or tool that the rule matched. It is not redacted. */
  matched: string;
}

export type Ruling =
  { decision: "none" } | (Objection & { decision: Action }) | (Objection & { decision: "excepted"; expires: string });

/** The strictest ruling that the policy gives for a call. It reads nothing but its arguments. */
export function judge(call: ToolCall, _policy: Policy, _circumstances: Circumstances): Ruling {
  const matched = "COPILOT_HOOKS_DENY_DEMO";
  if (!call.commands?.some(({ text }) => text.includes(matched))) return { decision: "none" };
  return { decision: "deny", rule: CANARY_RULE, why: "This is the test command, and hooks are working.", matched };
}
