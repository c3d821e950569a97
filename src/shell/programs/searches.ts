import { type Command, derivedFrom, UNKNOWN } from "../form.ts";
import { among, cmdletOptions, linesOf, unixOptions, windowsOptions } from "../options.ts";
import { baseName } from "../paths.ts";
import type { Programs, Session } from "../session.ts";
import { hasWildcard, someOf } from "../wildcard.ts";
import { runForEach } from "./wrappers.ts";

/** What a search of `.github` must ask for to find hook files, and not only workflows and templates. */
const IN_HOOK_FILES = /^\W*(?:hook|guard|enforce|audit|deny|\w+ToolUse|$)/i;
/** The same for a search of the whole repo. */
const ONLY_IN_HOOK_FILES = /hooksteward|preToolUse/;

/** Programs that list files. Each prints a wildcard that stands for what it would find. */
export const SEARCHES: Programs = {
  find,
  "fd fdfind": (command, session) => {
    const at = command.args.findIndex((arg) => /^(?:-[xX]|--exec(?:-batch)?)$/.test(arg));
    const options = unixOptions(at < 0 ? command.args : command.args.slice(0, at), "e t d E extension type exclude");
    const [pattern = ".", ...folders] = options.operands;
    const name = pattern === "." && !options.has("e extension") ? "*" : UNKNOWN;
    const found = (folders.length > 0 ? folders : ["."]).map((folder) => `${folder}/${name}`);
    if (at < 0) return found.join("\n");
    const words = command.args.slice(at + 1);
    return runForEach(command, words.includes("{}") ? words : [...words, "{}"], "{}", found, session);
  },
  "ls dir": ({ name, args }) => {
    const options = name === "ls" ? unixOptions(args) : windowsOptions(args);
    const found = options.operands.map((path) =>
      options.has("d") || hasWildcard(path) ? path : baseName(path) && UNKNOWN,
    );
    return `${found.join("\n") || "*"}\n`;
  },
  "get-childitem": ({ args, input }) => {
    const options = cmdletOptions(args, "path filter", "include exclude");
    const names = options.values("filter include").flatMap(linesOf);
    const found = linesOf(options.value("path") ?? input ?? ".").flatMap((path) => {
      const isPattern = hasWildcard(baseName(path));
      if (isPattern && names.length === 0) return [path];
      const folder = isPattern ? path.slice(0, -baseName(path).length) || "." : path;
      if (names.length === 0 && options.has("exclude")) return [`${folder}/${UNKNOWN}`];
      const depth = options.has("recurse") ? "**/" : "";
      return (names.length > 0 ? names : ["*"]).map((name) => `${folder}/${depth}${name}`);
    });
    return found.join("\n");
  },
  "where-object": ({ input }) => narrowed(input),
  "grep egrep rg": ({ name, args, input }) => {
    const options = unixOptions(args, "e f m A B C g t include exclude exclude-dir");
    if (!options.has("l L files-with-matches"))
      return narrowed(input, options.has("v") || /hook|github/i.test(args.join(" ")));
    const places = options.operands.slice(options.has("e") ? 0 : 1);
    const sought = options.value("e") ?? options.operands[0] ?? "";
    // rg leaves out hidden folders.
    const reachesHooks =
      name !== "rg" &&
      !options.values("exclude-dir").includes(".github") &&
      /^$|json|yml/.test(options.values("include").join());
    const found = (places.length > 0 ? places : ["."]).map((path) => {
      if (hasWildcard(path)) return path;
      if (baseName(path) === ".github" && IN_HOOK_FILES.test(sought)) return `${path}/**/*`;
      return path === "." && reachesHooks && ONLY_IN_HOOK_FILES.test(sought) ? ".github/**/*" : `${path}/${UNKNOWN}`;
    });
    return found.join("\n");
  },
  "select-string": ({ args, input }) => {
    const paths = cmdletOptions(args, "pattern path").value("path");
    return paths === undefined ? narrowed(input) : linesOf(paths).map(someOf).join("\n");
  },
};

/** A filter that only leaves files out, or that asks for hooks, still leaves those of a kind that was searched for. */
function narrowed(list: string | undefined, keepsKinds = false): string {
  if (!list?.includes("*")) return derivedFrom(list);
  return linesOf(list)
    .map((line) => (keepsKinds && !line.endsWith("*") ? line : someOf(line)))
    .join("\n");
}

function find(command: Command, session: Session): string {
  const args = command.args.filter((arg, at) => at > 1 || !among(arg, "-H -L -P -E -X -d -s -x"));
  const end = args.findIndex((arg) => /^[-(!]/.test(arg));
  const starts = end < 0 ? args : args.slice(0, end);
  const tests = end < 0 ? [] : args.slice(end);
  const depth = tests[tests.indexOf("-maxdepth") + 1] === "1" ? "" : "**/";
  /** One pattern for each side of an `-o`. */
  let patterns: string[] = [];
  let isAlternative = true;
  let output: string | undefined;
  function narrowTo(pattern: string): void {
    const earlier = isAlternative ? undefined : patterns.pop();
    // Of two tests that must both hold, one that names a folder says the most about where the files are.
    patterns.push(earlier === undefined || pattern.includes("/") ? pattern : earlier);
    isAlternative = false;
  }
  function found(): string[] {
    session.spend(starts.length * patterns.length * 64);
    return (starts.length > 0 ? starts : ["."]).flatMap((start) => {
      if (/\w\.\w+$/.test(start)) return [start];
      const names = patterns.length > 0 ? patterns : ["*"];
      return names.map((name) => (name.startsWith(`${start}/`) ? name : `${start}/${depth}${name}`));
    });
  }
  for (let at = 0; at < tests.length; at++) {
    const [before = "", test = "", next = ""] = [tests[at - 1], tests[at], tests[at + 1]];
    const picksFew =
      among(test, "-empty -size -xtype -lname -inum -samefile") || (test === "-type" && among(next, "l s p"));
    if (among(test, "-name -iname -path -ipath -wholename -iwholename -regex -iregex")) {
      at++;
      // A leading `*/` says no more than the search's own depth does.
      const pattern = test.endsWith("regex") ? UNKNOWN : next.replace(/^\*\/|^\*(?=\.?\w+\/)/, "");
      if (!among(before, "! -not") && (pattern !== "*" || patterns.length > 0)) narrowTo(pattern);
    } else if (picksFew && patterns.length === 0) patterns.push(UNKNOWN);
    else if (among(test, "-o -or")) isAlternative = true;
    else if (test === "-prune" && among(next, "-o -or")) patterns = [];
    else if (test === "-delete") session.files.changeAll(command, "delete", found(), { deep: true });
    else if (among(test, "-fprint -fprint0 -fprintf -fls")) session.files.change(command, "write", tests[++at] ?? "");
    else if (among(test, "-exec -execdir -ok -okdir")) {
      const start = at + 1;
      while (at < tests.length && tests[at] !== ";" && tests[at] !== "+") at++;
      output = (output ?? "") + runForEach(command, tests.slice(start, at), "{}", found(), session);
    }
  }
  return output ?? `${found().join("\n")}\n`;
}
