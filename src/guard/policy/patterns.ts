import { type Command, isKnown } from "../../shell/form.ts";
import { splitAt } from "../../shell/options.ts";
import { below, resolvePath, withHome } from "../../shell/paths.ts";
import { isUrl } from "../../shell/programs/downloaders.ts";
import { commandName } from "../../shell/programs/start.ts";
import { fits, hasWildcard } from "../../shell/wildcard.ts";

type Manner = "loose" | "exact";

export function toolFits(pattern: string, tool: string): boolean {
  return fits(pattern.toLowerCase(), tool.toLowerCase());
}

/**
 * A lone `*` stands for any number of words, and a `*` in a word stays in that word. Doubt counts against the call:
 * a rule's pattern is `loose`, so that no order of options gets past it, and an exception's is `exact`.
 */
export function commandPattern(pattern: string, manner: Manner): (command: Command) => boolean {
  const [program = "", ...words] = (pattern.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) =>
    word.replace(/["']/g, ""),
  );
  // `npm publish*` is meant as a prefix, so it takes further words too.
  const takesMore = manner === "loose" && words.at(-1)?.endsWith("*") === true;
  const addresses = words.filter((word) => word.includes("://"));
  return (command) => {
    const given = argumentsFor(commandName(program, command.shell), command, manner);
    if (!given) return false;
    const fold = (list: string[]): string[] =>
      command.shell === "bash" ? list : list.map((word) => word.toLowerCase());
    const [wanted, args] = [fold(takesMore ? [...words, "*"] : words), fold(given)];
    if (manner === "loose")
      return wordsFit(wanted, args, fits) || (wanted.includes("*") && fitsInAnyOrder(wanted, args));
    const isTrusted = (arg: string): boolean => !isUrl(arg) || fold(addresses).some((address) => fits(address, arg));
    return wordsFit(wanted, args, fitsNarrowly) && (addresses.length === 0 || args.every(isTrusted));
  };
}

/** The arguments that the program named gets from this command, which may be an interpreter that runs it. */
function argumentsFor(name: string, command: Command, manner: Manner): string[] | undefined {
  const { script, args, shell } = command;
  if (command.name !== "" && fits(name, command.name)) return args;
  const runsIt = manner === "loose" && script !== undefined && fits(name, commandName(script, shell));
  return runsIt ? args.slice(args.indexOf(script) + 1) : undefined;
}

/** `/opt/cache/*` must not cover `/opt/cache/../../etc`, nor a value that is not known. */
function fitsNarrowly(word: string, arg: string): boolean {
  return word === arg || (fits(word, arg) && isKnown(arg) && !/(?:^|[/\\])\.\.(?:[/\\]|$)/.test(arg));
}

function fitsInAnyOrder(wanted: string[], given: string[]): boolean {
  const [words, args] = [wanted.flatMap(withValueApart), given.flatMap(withValueApart)];
  const letters = args.filter((arg) => /^-[a-z]{1,4}$/i.test(arg)).join("");
  const isValue = (at: number): boolean =>
    isOption(words[at - 1]) && !isOption(words[at]) && (words[at] ?? "*") !== "*";
  function isGiven(option: string, at: number): boolean {
    const value = isValue(at + 1) ? words[at + 1] : undefined;
    if (args.some((arg, place) => fits(option, arg) && (!value || fits(value, args[place + 1] ?? "")))) return true;
    const isCluster = /^-[a-z]{1,3}$/i.test(option) && [...option].every((letter) => letters.includes(letter));
    return isCluster && (!value || args.some((arg) => fits(value, arg)));
  }
  const isSkippable = (at: number): boolean => isOption(args[at]) || isOption(args[at - 1]);
  const operands = words.filter((word, at) => !isOption(word) && !isValue(at));
  return words.every((word, at) => !isOption(word) || isGiven(word, at)) && wordsFit(operands, args, fits, isSkippable);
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
  manner: Manner = "loose",
): (path: string, takesAll: boolean) => boolean {
  const isAnywhere = !/^[~/]|[/\\]./.test(pattern) || pattern.startsWith("**/");
  const full = isAnywhere ? `**/${pattern}` : resolvePath(withHome(pattern, home), repoRoot);
  // A leading slash may mean the machine's root or, as in `.gitignore`, the repo's.
  const inRepo = isAnywhere ? full : (below(repoRoot, full) ?? (pattern.startsWith("/") ? full : undefined));
  const outside = isAnywhere || below(repoRoot, full) === undefined ? full : undefined;
  // A command's own wildcard, as in `rm infra/*`, may stand for the name that the pattern gives.
  const nameFits = (word: string, name: string): boolean =>
    fits(word, name) || (manner === "loose" && !isAnywhere && name !== "**" && hasWildcard(name) && fits(name, word));
  return (path, takesAll) => {
    const relative = below(repoRoot, path);
    const wanted = relative === undefined ? outside : inRepo;
    if (wanted === undefined) return false;
    const [words, names] = [namesIn(wanted), namesIn(relative ?? path)];
    if (wordsFit([...words, "**"], names, nameFits, undefined, "**")) return true;
    return (
      takesAll &&
      !isAnywhere &&
      names.every((name, at) => at < words.length && words[at] !== "**" && nameFits(words[at] ?? "", name))
    );
  };
}

function namesIn(path: string): string[] {
  return path.toLowerCase().split("/").filter(Boolean);
}
