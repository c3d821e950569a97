import { type Answer, asAnswer, exitTwo, failure, parseJson, type Reading, reasonText } from "../answer.ts";
import type { Hook, HookRun, ProcessResult } from "../host.ts";
import { noteLostDeny } from "../lost-deny.ts";
import { AUTO_APPROVAL, NO_OBJECTION, NO_REASON } from "../play.ts";
import type { Edition } from "./edition.ts";
import { asToolArgs } from "./payload.ts";

const NO_MESSAGE = "Permission denied by hook.";

/** A hook's run, and the fields of its output that Copilot CLI goes on to use. */
export interface Heard {
  run: HookRun;
  answer: Answer;
}

export function readAnswer(hook: Hook, result: ProcessResult, edition: Edition): Heard {
  const parsed = withoutProgress(result.stdout);
  const printed = asAnswer(parseJson(parsed.trim()));
  const { answer, ...reading } = interpret(hook, result, printed, edition);
  const rewrites = hook.on === "preToolUse" && "modifiedArgs" in answer;
  const run = { hook, result, ...reading, ...(rewrites && { rewrittenArgs: asToolArgs(answer.modifiedArgs) }) };
  if (!hook.gate) return { run, answer };
  const example =
    hook.on === "preToolUse"
      ? '{"permissionDecision":"deny","permissionDecisionReason":"…"}'
      : '{"behavior":"deny","message":"…"}';
  return { run: noteLostDeny(run, { title: edition.title, example, parsed }), answer };
}

function withoutProgress(stdout: string): string {
  if (!stdout.includes("progress")) return stdout;
  const isProgress = (line: string): boolean => {
    const { type, message } = line.includes("progress") ? asAnswer(parseJson(line.trim())) : ({} as Answer);
    return type === "progress" && typeof message === "string";
  };
  return stdout
    .split("\n")
    .filter((line) => !isProgress(line))
    .join("\n");
}

function interpret(hook: Hook, result: ProcessResult, printed: Answer, edition: Edition): Reading & { answer: Answer } {
  if (result.exitCode === 2 && hook.on === "preToolUse") {
    const reason = reasonText(printed.permissionDecisionReason, "hook exited with code 2");
    return { ...exitTwo(result, reason), answer: { permissionDecision: "deny", permissionDecisionReason: reason } };
  }
  if (result.exitCode === 2 && hook.on === "permissionRequest") {
    return { ...exitTwo(result, reasonText(printed.message, NO_MESSAGE)), answer: { ...printed, behavior: "deny" } };
  }
  // Elsewhere exit code 2 is the way to show a warning.
  if (result.exitCode === 2 && exitTwo(result, "").outcome === "deny") return { ...NO_OBJECTION, answer: {} };
  if (result.exitCode !== 0) return { ...failure(hook, result), answer: {} };
  const answer = hook.event === "PreToolUse" ? liftSpecific(printed) : printed;
  return { ...decisionIn(answer, hook.on, edition), answer };
}

/** Under `PreToolUse`, Claude's fields override the CLI's own, one by one. */
function liftSpecific(printed: Answer): Answer {
  const { permissionDecision, permissionDecisionReason, updatedInput } = asAnswer(printed.hookSpecificOutput);
  const lifted = Object.entries({ permissionDecision, permissionDecisionReason, modifiedArgs: updatedInput });
  return { ...printed, ...Object.fromEntries(lifted.filter(([, value]) => value !== undefined && value !== null)) };
}

export function decisionIn(answer: Answer, on: string, { cloud }: Edition): Reading {
  switch (on) {
    case "preToolUse": {
      const reason = reasonText(answer.permissionDecisionReason, NO_REASON);
      if (answer.permissionDecision === "deny") return { outcome: "deny", reason };
      if (answer.permissionDecision === "ask") return { outcome: cloud ? "deny" : "ask", reason };
      return answer.permissionDecision === "allow" ? AUTO_APPROVAL : NO_OBJECTION;
    }
    case "permissionRequest":
      if (answer.behavior === "deny") return { outcome: "deny", reason: reasonText(answer.message, NO_MESSAGE) };
      return answer.behavior === "allow" ? AUTO_APPROVAL : NO_OBJECTION;
    case "userPromptSubmitted":
    case "agentStop":
    case "subagentStop":
      if (answer.decision === "block") return { outcome: "deny", reason: reasonText(answer.reason, NO_REASON) };
      if (on === "userPromptSubmitted" && answer.handled === true && typeof answer.responseContent === "string") {
        return { outcome: "deny", reason: answer.responseContent };
      }
      return NO_OBJECTION;
    default:
      return NO_OBJECTION;
  }
}
