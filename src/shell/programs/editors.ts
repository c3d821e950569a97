import { WIRING_FILE } from "../../repo/layout.ts";
import type { Command } from "../form.ts";
import { unixOptions } from "../options.ts";
import type { Programs, Session } from "../session.ts";
import { hasWildcard } from "../wildcard.ts";
import { eachOperand } from "./file-tools.ts";
import { followInlineCode } from "./inline-code.ts";
import { carrying, contentsOf } from "./printing.ts";

/** sed's `w file`. */
const SED_WRITES_TO = /(?:^|[/;\n])g?w (\S{1,200})$/;

/** The `s/old/` of `s/old/new/`, or the `/old/` of `/old/d`. */
const SED_SEARCH = /^s?([/|#,])(?:\\.|(?!\1)[^\\]){0,500}\1/;

/** awk's `print > "file"`. */
const AWK_WRITES_TO = /\bprintf?\b[^;}>]{0,200}>>? ?"([^"]{1,200})"/g;

/** A line that names a file, in a unified diff or an `apply_patch` text. */
const PATCH_HEADER = /^(?:(?:---|\+\+\+) (?:[ab]\/)?|\*\*\* (?:\w+ File|Move to): |rename (?:from|to) )([^\t]+)/;

/** Programs that change a part of a file. */
export const EDITORS: Programs = {
  sed: (command, session) => {
    // BSD's `-i ''` takes a suffix as the next word, and GNU's `-i.bak` in the same one.
    const args = command.args.filter((arg, at) => !(command.args[at - 1] === "-i" && /^(?:\.\w+)?$/.test(arg)));
    const options = unixOptions(
      args.map((arg) => arg.replace(/^(-[Enrsuz]{0,4}i).+/s, "$1")),
      "e f expression file",
    );
    const script = options.has("e f expression file")
      ? options.values("e expression").join("\n")
      : options.operands.shift();
    session.files.change(command, "write", SED_WRITES_TO.exec(script ?? "")?.[1] ?? "");
    // What is searched for is not written, but it does show that the edit concerns hooks.
    const added = (script ?? "").replace(SED_SEARCH, (old) =>
      /hook/i.test(old) ? old.replace(/true|false/g, "") : "",
    );
    return edit(command, added, options.operands, options.has("i I in-place"), session);
  },
  "awk gawk mawk nawk": (command, session) => {
    const options = unixOptions(command.args, "F v f i include");
    if (options.values("f").some((path) => session.files.isDownloaded(command, path))) command.runsDownload = true;
    const script = options.has("f") ? "" : (options.operands.shift() ?? "");
    for (const [, path = ""] of script.matchAll(AWK_WRITES_TO)) session.files.change(command, "write", path);
    if (/system ?\( ?\$0/.test(script)) session.startWrapped(command, ["sh"]);
    else if (script.includes("system")) followInlineCode(command, script, session);
    return edit(
      command,
      [script, ...options.values("v")].join(" "),
      options.operands,
      options.value("i include") === "inplace",
      session,
    );
  },
  "jq yq gojq jaq": (command, session) => {
    const options = unixOptions(command.args, "indent o p");
    const isPath = (arg: string, at: number): boolean => at > 0 && /^[^\s=|]+\.\w{1,20}$/.test(arg);
    const paths = options.operands.filter(isPath);
    // Values given with `--arg` go after the filter, where they end up.
    const filter = options.operands
      .filter((arg, at) => !isPath(arg, at))
      .reverse()
      .join(" ");
    return edit(command, filter, paths, options.has("i inplace in-place"), session);
  },
  json: (command, session) => {
    const options = unixOptions(command.args, "f e c");
    return edit(command, options.values("e").join(" "), options.values("f"), options.has("I in-place"), session);
  },
  sd: (command, session) => {
    const options = unixOptions(command.args, "f n");
    return edit(command, options.operands[1] ?? "", options.operands.slice(2), !options.has("p preview"), session);
  },
  "vi vim nvim nano pico emacs ed ex hx micro notepad sudoedit dos2unix unix2dos": (command, session) => {
    // With no file, `dos2unix` is a filter.
    if (command.args.includes("-R") || command.args.length === 0) return undefined;
    // `vim -c '!id'` runs a command.
    for (const arg of command.args) if (/^\+?:?!/.test(arg)) session.interpret(arg.slice(arg.indexOf("!") + 1), "bash");
    const content = `${command.args.join(" ")}\n${command.input ?? ""}`;
    return eachOperand("write", "c S u", { content, edits: true })(command, session);
  },
  "prettier biome eslint shfmt": (command, session) => {
    const options = unixOptions(command.args, "config ignore-path");
    // Formatting all files of a kind changes the meaning of none, so only a file that is singled out counts.
    const paths = options.has("w write fix") ? options.operands.filter((path) => !hasWildcard(path)) : [];
    session.files.changeAll(command, "write", paths, { edits: true });
  },
  "patch apply_patch": (command, session) => {
    const options = unixOptions(command.args, "p i o d input output directory strip");
    const [target, file] = options.operands;
    if (command.name === "apply_patch") return applyPatch(command, target ?? command.input ?? "", session);
    const patch = contentsOf(command, [options.value("i input") ?? file ?? "-"], session);
    session.files.change(command, "write", options.value("o output") ?? target ?? "", { edits: true });
    return applyPatch(command, patch, session);
  },
  hooksteward: (command, session) => {
    const rewrites = command.args[0] === "init" ? !command.args.includes("--org") : command.args.includes("--fix");
    if (rewrites) session.files.change(command, "write", `${session.repoRoot}/${WIRING_FILE}`);
  },
};

function edit(command: Command, instruction: string, paths: string[], isInPlace: boolean, session: Session): string {
  if (!isInPlace || paths.length === 0) return carrying(contentsOf(command, paths, session), instruction);
  session.files.changeAll(command, "write", paths, { content: instruction, edits: true });
  return "";
}

/** Notes each file that a unified diff or an `apply_patch` text names, with the lines that it adds. */
export function applyPatch(command: Command, patch: string, session: Session): string {
  const added = new Map<string, string[]>();
  let lines: string[] = [];
  for (const line of patch.split("\n")) {
    const path = PATCH_HEADER.exec(line)?.[1];
    if (path !== undefined) {
      lines = added.get(path) ?? [];
      added.set(path, lines);
    } else if (line.startsWith("+")) lines.push(line.slice(1));
  }
  for (const [path, content] of added)
    session.files.change(command, "write", path, { content: content.join("\n"), edits: true });
  return "";
}
