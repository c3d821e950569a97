const { answer, lastPrompt } = require("./hook.cjs");

const PONG = { text: "pong", candidates: [{ content: { role: "model", parts: ["pong"] }, finishReason: "STOP" }] };

answer((event) =>
  lastPrompt(event).trim() === "ping"
    ? { decision: "deny", reason: "Answered locally.", hookSpecificOutput: { hookEventName: "BeforeModel", llm_response: PONG } }
    : {},
);
