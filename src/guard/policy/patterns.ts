import { type Command, isKnown } from "../../shell/form.ts";
import { splitAt } from "../../shell/options.ts";
import { below, resolvePath, withHome } from "../../shell/paths.ts";
import { commandName } from "../../shell/programs/start.ts";
import { fits, hasWildcard } from "../../shell/wildcard.ts";

export function toolFits(pattern: string, tool: string): boolean {
  return fits(pattern.toLowerCase(), tool.toLowerCase());
}

/**
 * A lone `*` stands for any number of words, and a `*` in a word stays in that word. Doubt counts against the call:
 * a rule's pattern is `loose`, so that no order of options gets past it, and an exception's is `exact`.
 */
export function commandPattern(pattern: string, manner: "loose" | "exact"): (command: Command) => boolean {
  const [program = "", ...words] = (pattern.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) =>
    word.replace(/["']/g, ""),
  );
  return (command) => {
    if (command.name === "" || !fits(commandName(program, command.shell), command.name)) return false;
    const fold = (list: string[]): string[] =>
      command.shell === "bash" ? list : list.map((word) => word.toLowerCase());
    const [wanted, args] = [fold(words), fold(command.args)];
    if (manner === "exact") return wordsFit(wanted, args, fitsNarrowly);
    return wordsFit(wanted, args, fits) || (wanted.includes("*") && fitsInAnyOrder(wanted, args));
  };
}

/** `/opt/cache/*` must not cover `/opt/cache/../../etc`, nor a value that is not known. */
function fitsNarrowly(word: string, arg: string): boolean {
  return word === arg || (fits(word, arg) && isKnown(arg) && !/(?:^|[/\\])\.\.(?:[/\\]|$)/.test(arg));
}

function fitsInAnyOrder(wanted: string[], given: string[]): boolean {
  const [words, args] = [wanted.flatMap(withValueApart), given.flatMap(withValueApart)];
  const letters = args.filter((arg) => /^-[a-z]{1,4}$/i.test(arg)).join("");
  const isGiven = (option: string): boolean =>
    args.some((arg) => fits(option, arg)) ||
    (/^-[a-z]{1,3}$/i.test(option) && [...option].every((letter) => letters.includes(letter)));
  const isSkippable = (at: number): boolean => isOption(args[at]) || isOption(args[at - 1]);
  const operands = words.filter((word) => !isOption(word));
  return words.filter(isOption).every(isGiven) && wordsFit(operands, args, fits, isSkippable);
}

function isOption(word: string | undefined): boolean {
  return word?.startsWith("-") === true;
}

function withValueApart(word: string): string[] {
  const [name, value] = splitAt(word, "=");
  return isOption(word) && value !== undefined ? [name, value] : [word];
}

/** Follows every way through the pattern at once, so the time is pattern × arguments at worst. */
function wordsFit(
  words: string[],
  args: string[],
  wordFits: (word: string, arg: string) => boolean,
  isSkippable: (at: number) => boolean = () => false,
  any = "*",
): boolean {
  function pastStars(places: Set<number>): Set<number> {
    for (const place of places) if (words[place] === any) places.add(place + 1);
    return places;
  }
  let places = pastStars(new Set([0]));
  for (const [at, arg] of args.entries()) {
    const next = new Set<number>();
    for (const place of places) {
      const word = words[place];
      if (word === any || isSkippable(at)) next.add(place);
      if (word !== undefined && wordFits(word, arg)) next.add(place + 1);
    }
    if (next.size === 0) return false;
    places = pastStars(next);
  }
  return places.has(words.length);
}

/**
 * As in `.gitignore`: a name with no slash is looked for at any depth, and a folder stands for all that it holds.
 * `takesAll` says that the path goes with everything below it, so that a folder above the pattern matches too.
 */
export function pathPattern(
  pattern: string,
  { repoRoot, home }: { repoRoot: string; home: string },
  manner: "loose" | "exact" = "loose",
): (path: string, takesAll: boolean) => boolean {
  const namesOf = (path: string): string[] => path.toLowerCase().split("/").filter(Boolean);
  const isAnywhere = !/^~$|[/\\]./.test(pattern) || pattern.startsWith("**/");
  const full = isAnywhere ? `**/${pattern}` : resolvePath(withHome(pattern, home), repoRoot);
  const inRepo = isAnywhere ? undefined : below(repoRoot, full);
  const words = namesOf(inRepo ?? full);
  // A command's own wildcard, as in `rm infra/*`, may stand for the name that the pattern gives.
  const nameFits = (word: string, name: string): boolean =>
    fits(word, name) || (manner === "loose" && !isAnywhere && hasWildcard(name) && fits(name, word));
  return (path, takesAll) => {
    const relative = below(repoRoot, path);
    if (inRepo !== undefined && relative === undefined) return false;
    const names = namesOf(isAnywhere || inRepo !== undefined ? (relative ?? path) : path);
    if (wordsFit([...words, "**"], names, nameFits, undefined, "**")) return true;
    return (
      takesAll &&
      !isAnywhere &&
      names.every((name, at) => !(words[at] ?? "*").includes("*") && fits(name, words[at] ?? ""))
    );
  };
}
