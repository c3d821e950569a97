import { compilePattern } from "../pattern.ts";
import { claudeName, permissionName } from "./names.ts";

/** The test that a matcher stands for under one spelling of an event, or nothing when it is invalid there. */
export function compileMatcher(pattern: string, event: string, on: string): ((tool: string) => boolean) | undefined {
  const matches = event === on ? compilePattern(`^(?:${pattern})$`) : compileClaudeStyle(pattern.trim());
  return matches && on === "permissionRequest" ? (tool) => matches(permissionName(tool)) : matches;
}

function compileClaudeStyle(pattern: string): ((tool: string) => boolean) | undefined {
  if (["", "*", "**"].includes(pattern)) return () => true;
  if (/^[\w|]+$/.test(pattern)) {
    const names = pattern.split("|");
    return (tool) => names.includes(tool) || names.includes(claudeName(tool));
  }
  const matches = compilePattern(`^(?:${pattern})$`);
  return matches && ((tool) => matches(claudeName(tool)));
}
