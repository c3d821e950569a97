const { answer, record } = require("./hook.cjs");

answer((event) => record("responses", { model: event.llm_request.model, tokens: event.llm_response.usageMetadata?.totalTokenCount }));
