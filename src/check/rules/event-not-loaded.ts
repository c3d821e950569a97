import { loadFaults } from "../lint/load-faults.ts";
import type { Rule } from "./rule.ts";

export const eventNotLoaded: Rule = {
  id: "event-not-loaded",
  severity: "error",
  summary: "A host ignores an event that is mistyped or holds no list",
  checkRepo: (repo) => loadFaults(repo, "event"),
};
