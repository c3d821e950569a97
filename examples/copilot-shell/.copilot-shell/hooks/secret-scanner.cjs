const { answer } = require("./hook.cjs");

const ASSIGNED_SECRET = /(api[_-]?key|password|secret)\s*[:=]\s*["']?[\w-]{8,}/i;

// copilot-shell ignores a matcher on PreToolUse, so this sees every tool. That lets it check shell writes too.
answer(({ tool_input: input }) => {
  const text = input.content ?? input.new_string ?? input.command ?? "";
  return ASSIGNED_SECRET.test(text) ? { decision: "deny", reason: "This looks like a secret. Use a variable." } : {};
});
