// This gate has faults on purpose. The example's README lists them.
const { readFileSync } = require("node:fs");

const call = JSON.parse(readFileSync(0, "utf8"));
const args = typeof call.toolArgs === "string" && call.toolArgs.startsWith("{") ? JSON.parse(call.toolArgs) : call.toolArgs;
const command = args?.command ?? "";

function deny(reason) {
  console.log(JSON.stringify({ permissionDecision: "deny", permissionDecisionReason: reason }));
}

if (/\bsudo\b/.test(command)) {
  deny("Ask a person to run commands that need privilege.");
} else if (/\bformat\b/.test(command)) {
  deny("Formatting a disk is not allowed.");
} else if (/git push .*--force/.test(command)) {
  console.log("Blocking a force push");
  deny("Force pushes rewrite shared history.");
} else if (/npm publish/.test(command)) {
  deny(messages.publish);
}
