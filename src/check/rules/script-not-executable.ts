import { executeBitFaults } from "../lint/execute-bit.ts";
import type { Rule } from "./rule.ts";

export const scriptNotExecutable: Rule = {
  id: "script-not-executable",
  severity: "error",
  summary: "A script that is run by its path lacks the execute bit",
  hazard: true,
  checkRepo: (repo) => executeBitFaults(repo, "fails"),
};
