import { assignmentSchema } from "../../guard/assignment.ts";
import { nodeAt, readJson } from "../../hosts/json.ts";
import { ASSIGNMENT_FILE } from "../../repo/layout.ts";
import { wordIssue } from "../../text/schema-issues.ts";
import type { Rule } from "./rule.ts";

export const invalidAssignment: Rule = {
  id: "invalid-assignment",
  severity: "error",
  summary: "The guard cannot use assignment.json",
  *checkRepo(repo) {
    const text = repo.text(ASSIGNMENT_FILE);
    if (text === undefined) return;
    const advice = "The App writes this file: restore it from the default branch.";
    const { root, fault } = readJson(ASSIGNMENT_FILE, text.replace(/^\uFEFF/, " "), "strict");
    if (fault) {
      yield { place: fault, subject: fault.cause, cause: fault.cause, advice };
      return;
    }
    const { error } = assignmentSchema.safeParse(JSON.parse(text.trim()), { error: wordIssue });
    for (const { path, message } of error?.issues ?? []) {
      const steps = path.filter((step) => typeof step !== "symbol");
      const place = (nodeAt(root, steps) ?? nodeAt(root, steps.slice(0, -1)) ?? root).place;
      yield { place, subject: message, cause: message, advice };
    }
  },
};
