import type { ScenarioResult, Status } from "../../check/report.ts";

export const WORST_FIRST: Status[] = ["failed", "warned", "skipped", "passed"];

export function groupBy<Item>(items: Item[], keyOf: (item: Item) => unknown): [Item, ...Item[]][] {
  const groups = new Map<unknown, [Item, ...Item[]]>();
  for (const item of items) if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  return [...groups.values()];
}

export function worst(results: [ScenarioResult, ...ScenarioResult[]]): ScenarioResult {
  return results.reduce((a, b) => (WORST_FIRST.indexOf(b.status) < WORST_FIRST.indexOf(a.status) ? b : a));
}
