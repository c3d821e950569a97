const { answer, lastPrompt } = require("./hook.cjs");

const READ_ONLY = { mode: "ANY", allowedFunctionNames: ["read_file", "list_directory", "grep_search"] };

answer((event) =>
  /^(explain|review)\b/i.test(lastPrompt(event))
    ? { hookSpecificOutput: { hookEventName: "BeforeToolSelection", toolConfig: READ_ONLY } }
    : {},
);
