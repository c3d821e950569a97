import { loadFaults } from "../lint/load-faults.ts";
import type { Rule } from "./rule.ts";

export const entryNotLoaded: Rule = {
  id: "entry-not-loaded",
  severity: "error",
  summary: "A host skips a hook whose entry is invalid",
  checkRepo: (repo) => loadFaults(repo, "entry"),
};
