import { loadFaults } from "../lint/load-faults.ts";
import type { Rule } from "./rule.ts";

export const notLoadedEverywhere: Rule = {
  id: "not-loaded-everywhere",
  severity: "warning",
  summary: "A hook loads on its own host, but another that reads the file skips it",
  checkRepo: (repo) => loadFaults(repo, "elsewhere"),
};
