import { UNKNOWN } from "../form.ts";
import type { Budget } from "../limits.ts";

export interface Call {
  name: string;
  /** The path that the method is called on, if it is called on one. */
  owner?: string;
  /** The name before the dot: empty if it is no plain name, and absent with no dot. */
  receiver?: string;
  /** Each argument's text, or `UNKNOWN`. */
  args(): string[];
  /** The leading arguments, with lists opened: the words of a command. */
  words(): string[];
}

/** How far a call's arguments are read. Strings count as a few characters, whatever their length. */
const REACH = 300;

/** How each language asks for the home folder. */
const HOME =
  /(?:\bos\.|require\("\d+"\)\.)?homedir\(\)|(?:pathlib\.)?Path\.home\(\)|process\.env\.(?:HOME|USERPROFILE)\b|Dir\.home|\$ENV\{HOME\}/g;
/** `receiver.name(`, also with no bracket as Perl and Ruby allow; or else `variable =`. */
const CALL =
  /(?:(\$?\b\w{1,40}|"\d+"\)?)\.)?\b(\w{1,40})(?: ?\(| (?=["[]|\d+, ?"|glob))|(?<![\w.])(\$?\w{1,40}) ?= ?(?![=>])/g;

/** What starts a string or a comment. */
const JAVASCRIPT_OPENER = /["'`]|(?<![:\\])\/\/|\/\*/g;

/** The same in Python, PHP, Ruby (`%x(`) and Perl (`qq{`). */
const OTHER_OPENER = /"""|'''|["'`]|(?<!\S)#|(?:\bqx|%x|\bq[qw]?)[({]/g;

const ENVIRONMENT_LOOKUP = /(?:\bos\.environ(?:\.get)?|\b(?:os\.)?getenv|\bENV)[[(]"(\d+)"[\])]/g;

/** A keyword argument's name, a function's name, or a string's prefix. */
const AROUND_TERMS = /^\s*\w+=|[\w.:]{1,40}\(|\b(?:[rfb](?=")|glob |new )/g;

/** Code with its strings and comments taken out, so that text in them is never taken for a call. */
export class Outline {
  readonly strings: string[] = [];
  /** Commands that Perl, Ruby and PHP run for their output. */
  readonly backquoted: string[] = [];
  /** Each string stands as its number, in double quotes. */
  readonly skeleton: string;
  readonly #home: string;
  readonly #variables = new Map<string, string>();
  readonly #lists = new Map<string, string>();

  constructor(code: string, language: string, home: string) {
    this.#home = home;
    const isScript = /^(?:node|deno|bun|tsx|ts-node|zx)/.test(language);
    const opener = new RegExp(isScript ? JAVASCRIPT_OPENER : OTHER_OPENER);
    let skeleton = "";
    let at = 0;
    for (let found = opener.exec(code); found; found = opener.exec(code)) {
      const [mark] = found;
      const closer = { "#": "\n", "//": "\n", "/*": "*/" }[mark] ?? { "(": ")", "{": "}" }[mark.slice(-1)] ?? mark;
      let end = opener.lastIndex;
      while (end < code.length && !code.startsWith(closer, end)) end += code[end] === "\\" ? 2 : 1;
      const text = code
        .slice(opener.lastIndex, end)
        .replace(/\\(["'\\n])/g, (_, letter) => (letter === "n" ? "\n" : letter));
      skeleton += code.slice(at, found.index) + (/^[#/]/.test(mark) ? "\n" : this.#keep(text));
      if (/^(?:`|qx|%x)/.test(mark) && /^(?:perl|ruby|php|zx)/.test(language)) this.backquoted.push(text);
      at = opener.lastIndex = end + closer.length;
    }
    this.skeleton = (skeleton + code.slice(at))
      .replace(/[ \t]+/g, " ")
      .replace(HOME, () => this.#keep(home))
      .replace(ENVIRONMENT_LOOKUP, (_, index) => {
        return this.#keep(/^(?:HOME|USERPROFILE)$/.test(this.strings[Number(index)] ?? "") ? home : UNKNOWN);
      })
      .replace(/\b(?:require|__import__) ?\("\d+"\)/g, "module");
  }

  *calls(budget: Budget): Generator<Call> {
    // Read first, since a comprehension uses its variable before it names it.
    for (const [, variable = "", files = ""] of this.skeleton.matchAll(
      /\bfor (\w{1,40}) in ([\w.]{0,20}glob\("\d+"\))/g,
    )) {
      this.#assign(variable, files);
    }
    for (const found of this.skeleton.matchAll(CALL)) {
      const [head, receiver, name = "", variable] = found;
      const start = found.index + head.length;
      const parts = (): string[] => {
        const written = argumentsIn(this.skeleton.slice(start, start + REACH));
        budget.spend(written.join().length * 8);
        return written;
      };
      if (variable !== undefined) {
        this.#assign(variable, parts()[0] ?? "");
        continue;
      }
      yield {
        name,
        owner: receiver?.startsWith('"') ? this.#valueOf(receiver) : this.#variables.get(receiver ?? ""),
        receiver: receiver ?? (this.skeleton[found.index - 1] === "." ? "" : undefined),
        args: () => parts().map((part) => this.#valueOf(part)),
        words: () => this.#words(parts()),
      };
    }
  }

  #assign(variable: string, expression: string): void {
    const isList = expression.startsWith("[");
    const value = isList ? UNKNOWN : this.#valueOf(expression);
    if (isList) this.#lists.set(variable, expression);
    if (value.replace(/[/\uFDD0]/g, "") === "" && value !== "/") this.#variables.delete(variable);
    else this.#variables.set(variable, value);
  }

  #words(parts: string[]): string[] {
    return parts
      .map((part) => this.#lists.get(part.trim()) ?? part.trim())
      .filter((part, index) => index === 0 || /^["[]/.test(part))
      .flatMap((part) => (part.startsWith("[") ? argumentsIn(part.slice(1)) : [part]))
      .map((part) => this.#valueOf(part));
  }

  #keep(text: string): string {
    return `"${this.strings.push(text) - 1}"`;
  }

  /** Strings and variables, joined by `+`, `/` or a call such as `join`. Anything else is unknown. */
  #valueOf(expression: string): string {
    const terms = expression.replace(AROUND_TERMS, "").match(/"\d+"|\$?[\w.]+/g) ?? [];
    const values = terms.map((term) => {
      const value = term.startsWith('"') ? this.strings[Number(term.slice(1, -1))] : this.#variables.get(term);
      return value === undefined || (terms.length > 1 && value.length > REACH) ? UNKNOWN : value;
    });
    const text = values.join(expression.includes("+") ? "" : "/") || UNKNOWN;
    return /expand|glob/.test(expression) ? text.replace(/^~/, this.#home) : text;
  }
}

function argumentsIn(text: string): string[] {
  const parts: string[] = [];
  let depth = 0;
  let start = 0;
  let at = 0;
  for (; at < text.length; at++) {
    const character = text.charAt(at);
    if ("([{".includes(character)) depth++;
    else if (")]}".includes(character) && --depth < 0) break;
    else if (depth === 0 && (character === ";" || (character === "\n" && /\S/.test(text.slice(start, at))))) break;
    else if (depth === 0 && character === ",") {
      parts.push(text.slice(start, at));
      start = at + 1;
    }
  }
  return [...parts, text.slice(start, at)];
}
