const { appendFileSync, mkdirSync, readFileSync } = require("node:fs");

/** Reads the event, and prints the one JSON object that copilot-shell expects on stdout. */
exports.answer = (respond) => console.log(JSON.stringify(respond(JSON.parse(readFileSync(0, "utf8"))) ?? {}));

exports.lastPrompt = (event) => event.llm_request?.messages?.findLast(({ role }) => role === "user")?.content ?? "";

exports.record = (name, fields) => {
  mkdirSync(".copilot-shell/logs", { recursive: true });
  appendFileSync(`.copilot-shell/logs/${name}.jsonl`, `${JSON.stringify({ time: new Date(), ...fields })}\n`);
};
