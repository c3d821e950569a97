import { forEachChild, type ParsedScript, parse, type SyntaxNode, type Word, type WordPart } from "unbash";
import { UNKNOWN, unknownVariable } from "../form.ts";
import type { Session } from "../session.ts";
import { choicesIn } from "./braces.ts";
import { expandParameter, valuesOf } from "./parameters.ts";

export interface WordContext {
  session: Session;
  /** Reads a substitution's script, and gives what it would print. */
  substitute(script: ParsedScript | undefined): string;
  /** Gives the path for `>(script)`. */
  pipeInto(script: ParsedScript | undefined): string;
}

/** Marks where one field ends and the next begins. No argument can hold it. */
const BREAK = "\0";

/** The arguments that a word becomes. Wildcards stay as they are, since the disk is never read. */
export function fieldsOf(word: Word, context: WordContext): string[] {
  const braced = expandBraces(word, context);
  if (braced) return braced;
  const text = expand(word, context, true);
  if (text !== "" && !text.includes(BREAK)) return [text];
  const fields = text.split(BREAK);
  if (fields.length === 1 && (fields[0] !== "" || /["']/.test(word.text)) && !word.text.includes("@")) return fields;
  return fields.filter(Boolean);
}

/** A word where bash makes no fields, as in an assignment. */
export function textOf(word: Word, context: WordContext): string {
  return expand(word, context, false).replaceAll(BREAK, " ");
}

export function textOfParts(parts: readonly WordPart[], context: WordContext): string {
  return joinParts(parts, context, false).replaceAll(BREAK, " ");
}

/** Finds the substitutions in a test or a sum, whose own value does not matter. */
export function visitSubstitutions(node: SyntaxNode, context: WordContext): void {
  const pending = [node];
  for (const next of pending) {
    if ("script" in next) context.substitute(next.script);
    else forEachChild(next, (child) => pending.push(child));
  }
  context.session.spend(pending.length * 8);
}

function expand(word: Word, context: WordContext, splits: boolean): string {
  const { session } = context;
  session.spend(word.text.length);
  const text = word.parts ? joinParts(word.parts, context, splits) : word.value;
  const tilde = word.text.includes("~") && /^(\w+=)?~([\w+-]*)(?=\/|$)/.exec(word.text);
  return tilde ? (tilde[1] ?? "") + folderOf(tilde[2] ?? "", session) + text.slice(tilde[0].length) : text;
}

function folderOf(user: string, session: Session): string {
  const variable = user === "" ? "HOME" : user === "+" ? "PWD" : user === "-" ? "OLDPWD" : undefined;
  if (variable) return session.lookUp(variable)?.[0] ?? UNKNOWN;
  return user === "root" ? "/root" : `/home/${user}`;
}

function joinParts(parts: readonly WordPart[], context: WordContext, splits: boolean): string {
  return parts.map((part) => expandPart(part, context, splits)).join("");
}

function expandPart(part: WordPart, context: WordContext, splits: boolean): string {
  const { session } = context;
  const split = (text: string): string => (splits ? text.replace(/[ \t\n]+/g, BREAK) : text);
  switch (part.type) {
    case "DoubleQuoted":
    case "LocaleString":
      return joinParts(part.parts, context, false);
    case "SimpleExpansion": {
      const name = part.text.slice(1);
      return split((valuesOf(name, session) ?? [unknownVariable(name)]).join(name === "*" ? " " : BREAK));
    }
    case "ParameterExpansion": {
      const values = session.nested(() => expandParameter(part, session, (word) => textOf(word, context)));
      return split(values.join(part.index?.text === "*" ? " " : BREAK));
    }
    case "CommandExpansion":
      return split(context.substitute(part.script).trimEnd());
    case "ProcessSubstitution":
      return part.operator === "<"
        ? session.files.pipeHolding(context.substitute(part.script))
        : context.pipeInto(part.script);
    case "ArithmeticExpansion":
      visitSubstitutions(part, context);
      return UNKNOWN;
    case "ExtendedGlob":
      visitSubstitutions(part, context);
      if (part.operator === "!") return "*";
      return part.pattern.includes("|") ? UNKNOWN : part.pattern;
    case "BraceExpansion":
      return part.parts ? `{${joinParts(part.parts, context, splits)}}` : part.text;
    case "Glob":
      return part.kind === "bracket" && /[$`]/.test(part.text) ? joinParts(part.parts, context, splits) : part.value;
    default:
      return part.value;
  }
}

/** Bash expands braces in the source text, before anything else, so each choice is parsed as a word of its own. */
function expandBraces(word: Word, context: WordContext): string[] | undefined {
  for (const part of word.parts ?? []) {
    const choices = part.type === "BraceExpansion" ? choicesIn(part.text) : undefined;
    if (!choices) continue;
    const [before, after] = [word.text.slice(0, part.pos - word.pos), word.text.slice(part.end - word.pos)];
    return choices.flatMap((choice) => {
      context.session.spend(word.text.length * 40, 1);
      const command = parse(`: ${(before + choice + after).replace(/^#/, "\\#")}`).commands[0]?.command;
      const args = command?.type === "Command" ? command.args : [];
      return context.session.nested(() => args.flatMap((arg) => (arg.type === "Word" ? fieldsOf(arg, context) : [])));
    });
  }
  return undefined;
}
