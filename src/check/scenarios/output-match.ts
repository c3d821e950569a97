import { isMapping } from "../../text/json.ts";

/**
 * Where `actual` falls short of `expected`. A mapping may hold more keys and a list more items, in any order.
 * `{ contains: text }` stands for any text with that part.
 */
export function differences(expected: unknown, actual: unknown, path: string): string[] {
  const differs = (wanted: string): string[] => [
    `${path} is ${actual === undefined ? "missing" : JSON.stringify(actual)}, and should ${wanted}`,
  ];
  if (Array.isArray(expected) && Array.isArray(actual) && expected.length > 0) {
    const lacking = expected.filter((item) => actual.every((found) => differences(item, found, path).length > 0));
    return lacking.length > 0 ? differs(`hold ${lacking.map((item) => JSON.stringify(item)).join(", ")}`) : [];
  }
  if (isMapping(expected) && typeof expected.contains === "string" && !isMapping(actual)) {
    const found = typeof actual === "string" && actual.includes(expected.contains);
    return found ? [] : differs(`contain ${JSON.stringify(expected.contains)}`);
  }
  if (isMapping(expected) && isMapping(actual)) {
    return Object.entries(expected).flatMap(([key, item]) =>
      differences(item, Object.hasOwn(actual, key) ? actual[key] : undefined, `${path}.${key}`),
    );
  }
  if (expected === null) return actual === null || actual === undefined ? [] : differs("be absent");
  return JSON.stringify(expected) === JSON.stringify(actual) ? [] : differs(`be ${JSON.stringify(expected)}`);
}
