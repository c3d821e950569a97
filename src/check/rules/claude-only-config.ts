import { loadFaults } from "../lint/load-faults.ts";
import type { Rule } from "./rule.ts";

export const claudeOnlyConfig: Rule = {
  id: "claude-only-config",
  severity: "warning",
  summary: "Claude Code accepts a setting that makes Copilot drop the file's hooks",
  checkRepo: (repo) => loadFaults(repo, "claude-only"),
};
