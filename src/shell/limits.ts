export const LIMITS = {
  /** The length of a script. */
  characters: 4_000_000,
  /** Of groups, substitutions, wrappers and shells, in any mix. */
  nesting: 100,
  /** Commands, counting each turn of a loop, and the words that braces expand to. */
  steps: 20_000,
  /** All the text that expansion makes and pipes carry. */
  expansion: 40_000_000,
};

/** Its message completes "The command ...". */
export class PastLimit extends Error {}

export function tooDeep(): PastLimit {
  return new PastLimit(`is nested more than ${LIMITS.nesting} levels deep`);
}
