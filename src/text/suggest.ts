import { distance } from "fastest-levenshtein";

/** The choice that `typed` is most likely a slip for, if any is near enough. */
export function nearest(typed: string, choices: Iterable<string>): string | undefined {
  let best: string | undefined;
  let bestDistance = Math.max(2, Math.floor(typed.length / 3)) + 1;
  for (const choice of choices) {
    const apart = distance(typed.toLowerCase(), choice.toLowerCase());
    if (apart < bestDistance) [best, bestDistance] = [choice, apart];
  }
  return best;
}

/** A sentence that names the likely choice, or else all of them. */
export function suggest(typed: string, choices: readonly string[]): string {
  const guess = nearest(typed, choices);
  return guess === undefined ? `Use one of: ${choices.join(", ")}.` : `Did you mean "${guess}"?`;
}
