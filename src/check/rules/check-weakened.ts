import { checkWorkflowFaults } from "../lint/workflow-files.ts";
import type { Rule } from "./rule.ts";

export const checkWeakened: Rule = {
  id: "check-weakened",
  severity: "warning",
  summary: "The check's workflow runs only sometimes, or checks less than it should",
  checkRepo: (repo) => checkWorkflowFaults(repo, ["conditional", "weak-inputs"]),
};
