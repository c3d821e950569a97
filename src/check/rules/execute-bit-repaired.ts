import { executeBitFaults } from "../lint/execute-bit.ts";
import type { Rule } from "./rule.ts";

export const executeBitRepaired: Rule = {
  id: "execute-bit-repaired",
  severity: "warning",
  summary: "A script runs only because Copilot CLI sets its execute bit",
  checkRepo: (repo) => executeBitFaults(repo, "repaired"),
};
