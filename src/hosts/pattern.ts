import { runInNewContext } from "node:vm";

/** Far more than any honest pattern needs for a tool's name. */
const MATCH_LIMIT_MS = 250;

/** A test for a matcher's regular expression, or nothing when it is invalid. */
export function compilePattern(source: string): ((name: string) => boolean) | undefined {
  // The hosts' engines know (?i:…) and Node 20 does not. Tool names never differ by case alone.
  const plain = source.replaceAll("(?i:", "(?:");
  let regex: RegExp;
  try {
    regex = new RegExp(plain, plain === source ? "" : "i");
  } catch {
    return undefined;
  }
  const canRunAway = /\)[*+{]/.test(source) || source.length > 200 || (source.match(/[*+?{]/g) ?? []).length > 6;
  if (!canRunAway) return (name) => regex.test(name);
  let ranAway = false;
  return (name) => {
    try {
      return !ranAway && runInNewContext("regex.test(name)", { regex, name }, { timeout: MATCH_LIMIT_MS });
    } catch {
      ranAway = true;
      return false;
    }
  };
}
