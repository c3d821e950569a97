import { below, resolvePath, withHome } from "../../shell/paths.ts";
import { fits, hasWildcard } from "../../shell/wildcard.ts";
import { type Manner, wordsFit } from "./patterns.ts";

interface Roots {
  repoRoot: string;
  home: string;
}

/** `takesAll` says that the path goes with everything below it, so that a folder above a pattern matches too. */
type PathTest = (path: string, takesAll?: boolean) => boolean;

/** Selects what any of the patterns does, but for what one with a leading `!` takes out. */
export function pathPatterns(patterns: string[], roots: Roots, manner: Manner): PathTest {
  const all = patterns.flatMap(withBracesOpened);
  const selecting = all.filter((text) => !text.startsWith("!")).map((text) => pathPattern(text, roots, manner));
  const opposite = manner === "loose" ? "exact" : "loose";
  const sparing = all.filter((text) => text.startsWith("!")).map((text) => pathPattern(text.slice(1), roots, opposite));
  return (path, takesAll) =>
    selecting.some((selects) => selects(path, takesAll)) && !sparing.some((spares) => spares(path));
}

function withBracesOpened(pattern: string): string[] {
  const [braces, choices] = /\{([^{}]*,[^{}]*)\}/.exec(pattern) ?? [];
  if (!braces || !choices) return [pattern];
  return choices.split(",").flatMap((choice) => withBracesOpened(pattern.replace(braces, () => choice.trim())));
}

/** As in `.gitignore`: a name with no slash is looked for at any depth, and a folder stands for all that it holds. */
function pathPattern(typed: string, { repoRoot, home }: Roots, manner: Manner): PathTest {
  const pattern = typed.replace(/^(?:\$HOME|%USERPROFILE%)(?=[/\\])/, "~");
  const isAnywhere = !/^[~/]|[/\\]./.test(pattern) || pattern.startsWith("**/");
  const full = isAnywhere ? `**/${pattern}` : resolvePath(withHome(pattern, home), repoRoot);
  const fromRepo = isAnywhere ? undefined : below(repoRoot, full);
  // A leading slash may mean the machine's root or, as in `.gitignore`, the repo's.
  const inRepo = fromRepo ?? (isAnywhere || pattern.startsWith("/") ? full : undefined);
  const outside = fromRepo === undefined ? full : undefined;
  function nameFits(word: string, name: string): boolean {
    if (word === name || fits(word, name)) return true;
    // A command's own wildcard, as in `rm infra/*`, may stand for the name. Not every `*` stands for a `.env`, though.
    const mayStandIn = manner === "loose" && name !== "**" && !(isAnywhere && name.startsWith("*"));
    return mayStandIn && hasWildcard(name) && fits(name, word);
  }
  return (path, takesAll) => {
    const relative = below(repoRoot, path);
    const wanted = relative === undefined ? outside : inRepo;
    if (wanted === undefined) return false;
    const [words, names] = [namesIn(wanted), namesIn(relative ?? path)];
    if (wordsFit([...words, "**"], names, { wordFits: nameFits, any: "**" })) return true;
    const leadsTo = (name: string, at: number): boolean =>
      (words[at] ?? "**") !== "**" && nameFits(words[at] ?? "", name);
    return takesAll === true && !isAnywhere && names.every(leadsTo);
  };
}

function namesIn(path: string): string[] {
  return path.toLowerCase().split("/").filter(Boolean);
}
