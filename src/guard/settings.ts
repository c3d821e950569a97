import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ASSIGNMENT_FILE, POLICY_FILE } from "../repo/layout.ts";
import { describeProblem } from "../text/place.ts";
import { UserError } from "../text/user-error.ts";
import { assignmentSchema, type Exception } from "./assignment.ts";
import { type Policy, readPolicy } from "./policy/schema.ts";

export function loadPolicy(root: string): Policy {
  for (const file of [POLICY_FILE, POLICY_FILE.replace(/yml$/, "yaml")]) {
    const text = readIfPresent(join(root, file));
    if (text === undefined) continue;
    const policy = readPolicy(file, text);
    if (policy.ok) return policy.value;
    throw new UserError(policy.problems.slice(0, 3).map(describeProblem).join(" "));
  }
  throw new UserError(`${POLICY_FILE} is missing. Restore it from the default branch.`);
}

export function loadExceptions(root: string): Exception[] {
  const text = readIfPresent(join(root, ASSIGNMENT_FILE));
  try {
    return text === undefined ? [] : assignmentSchema.parse(JSON.parse(text.replace(/^\uFEFF/, ""))).exceptions;
  } catch {
    throw new UserError(`${ASSIGNMENT_FILE} is damaged. Restore it from the default branch.`);
  }
}

export function readIfPresent(path: string): string | undefined {
  return existsSync(path) ? readFileSync(path, "utf8") : undefined;
}
