import { createScanner } from "jsonc-parser";
import { type JsonNode, type JsonPath, keyOf, nodeAt, readJson } from "./json.ts";

/**
 * Deletes a key or a list item, and nothing else: comments and layout stay. A key that is written twice goes both
 * times, or the earlier value would take effect.
 */
export function removeFromJson(text: string, path: JsonPath): string {
  const parent = nodeAt(readJson("", text, "jsonc").root, path.slice(0, -1));
  const step = path.at(-1);
  const target = step === undefined ? undefined : nodeAt(parent, [step]);
  if (!parent || !target) return text;
  const siblings = [...parent.items, ...parent.members.values(), ...parent.overridden];
  const before = siblings
    .filter(({ offset }) => offset < target.offset)
    .reduce((last, node) => Math.max(last, endOf(node)), 0);

  const opener = before === 0 ? parent.offset : tokenAfter(text, before);
  const next = tokenAfter(text, endOf(target));
  const comma = text[next] === "," ? next : before === 0 ? undefined : opener;
  const [start, end] = [tokenAfter(text, opener + 1), endOf(target)];
  const head =
    comma !== undefined && comma < start ? text.slice(0, comma) + text.slice(comma + 1, start) : text.slice(0, start);
  const tail = comma !== undefined && comma >= end ? text.slice(end, comma) + text.slice(comma + 1) : text.slice(end);
  const edited = joinWithoutGap(head, tail);
  return parent.overridden.some((node) => keyOf(node) === step) ? removeFromJson(edited, path) : edited;
}

function endOf({ offset, length }: JsonNode): number {
  return offset + length;
}

/** The offset of the next token that is neither blank nor a comment. */
function tokenAfter(text: string, offset: number): number {
  const scanner = createScanner(text, true);
  scanner.setPosition(offset);
  scanner.scan();
  return scanner.getTokenOffset();
}

function joinWithoutGap(head: string, tail: string): string {
  const lineStart = head.lastIndexOf("\n") + 1;
  const restOfLine = /^[ \t]*\r?\n/.exec(tail);
  if (restOfLine && head.slice(lineStart).trim() === "")
    return head.slice(0, lineStart) + tail.slice(restOfLine[0].length);
  return head + tail.replace(/^[ \t]+/, "");
}
