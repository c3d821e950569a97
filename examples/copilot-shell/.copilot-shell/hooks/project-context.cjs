const { readFileSync } = require("node:fs");
const { answer } = require("./hook.cjs");

// The text has several lines, so it must go through a JSON encoder.
answer(() => ({
  hookSpecificOutput: { hookEventName: "UserPromptSubmit", additionalContext: readFileSync("CONVENTIONS.md", "utf8") },
}));
