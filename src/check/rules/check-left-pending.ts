import { checkWorkflowFaults } from "../lint/workflow-files.ts";
import type { Rule } from "./rule.ts";

export const checkLeftPending: Rule = {
  id: "check-left-pending",
  severity: "warning",
  summary: "The check's workflow has a filter, or lacks merge_group",
  checkRepo: (repo) => checkWorkflowFaults(repo, ["filter", "merge-queue"]),
};
