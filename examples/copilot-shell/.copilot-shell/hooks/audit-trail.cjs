const { answer, record } = require("./hook.cjs");

answer((event) => record("tools", { run: event.run_id, tool: event.tool_name }));
