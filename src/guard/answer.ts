import type { Caller } from "./payload.ts";

/** Never `allow`, which would skip the user's own permission prompt. */
export const NO_OBJECTION = "{}";

/** Each host reads one of these three shapes and ignores the others. */
export function denial(reason: string): string {
  return asLine({ ...permission("deny", reason), decision: "block", reason });
}

export function question(reason: string, host: Caller): string {
  // Only copilot-shell reads `decision: ask`, and Claude Code discards an answer that holds it.
  return asLine({ ...permission("ask", reason), ...(host === "copilot-shell" && { decision: "ask", reason }) });
}

/** Copilot CLI shows a progress line and nothing else. The other hosts show `systemMessage`. */
export function banner(message: string): string {
  return asLine({ type: "progress", message, systemMessage: message });
}

function permission(permissionDecision: "deny" | "ask", permissionDecisionReason: string): object {
  const fields = { permissionDecision, permissionDecisionReason };
  return { ...fields, hookSpecificOutput: { hookEventName: "PreToolUse", ...fields } };
}

/** In ASCII, which no console code page can spoil on its way through PowerShell. */
function asLine(answer: object): string {
  return JSON.stringify(answer).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
