import { loadFaults } from "../lint/load-faults.ts";
import type { Rule } from "./rule.ts";

export const fileNotLoaded: Rule = {
  id: "file-not-loaded",
  severity: "error",
  summary: "A host ignores a whole file of hooks",
  checkRepo: (repo) => loadFaults(repo, "file"),
};
