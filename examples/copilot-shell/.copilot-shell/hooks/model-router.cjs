const { answer, lastPrompt } = require("./hook.cjs");

answer((event) =>
  /^(rename|spell|summarize)\b/i.test(lastPrompt(event))
    ? { hookSpecificOutput: { hookEventName: "BeforeModel", llm_request: { model: "small-model" } } }
    : {},
);
