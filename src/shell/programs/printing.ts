import { type Command, derivedFrom, isKnown, UNKNOWN } from "../form.ts";
import { cmdletOptions, linesOf, unixOptions } from "../options.ts";
import { baseName } from "../paths.ts";
import type { Programs, Session } from "../session.ts";

/** Programs whose output can be told from their arguments and input. */
export const PRINTING: Programs = {
  echo: ({ args }) => {
    const start = args.findIndex((arg) => !/^-[neE]+$/.test(arg));
    const flags = args.slice(0, start < 0 ? undefined : start).join("");
    const text = start < 0 ? "" : args.slice(start).join(" ");
    return (flags.includes("e") ? unescaped(text) : text) + (flags.includes("n") ? "" : "\n");
  },
  printf: ({ args }, session) => {
    const options = unixOptions(args, "v", "options-first");
    const text = formatted(args[0]?.startsWith("---") ? args : options.operands, session);
    if (!options.has("v")) return text;
    session.set(options.value("v") ?? "", [text]);
    return "";
  },
  "write-output": ({ args, input }) => input ?? args.filter((arg) => !/^-(?:inputobject|n|e)$/i.test(arg)).join("\n"),
  "cat type head tail sort uniq pv": (command, session) => {
    const options = unixOptions(command.args, command.name === "cat" ? "" : "n c k t o");
    const content = contentsOf(command, options.operands, session);
    for (const path of options.values("o")) session.files.change(command, "write", path, { content });
    return content;
  },
  "zcat bzcat xzcat gpg iconv": (command, session) => {
    const options = unixOptions(command.args, "f t o output");
    const content = derivedFrom(contentsOf(command, options.operands, session), command.input);
    session.files.changeAll(command, "write", options.values("o output"), { content });
    return content;
  },
  tr: ({ input }) => input && carrying(input),
  envsubst: ({ input }, session) =>
    input?.replace(/\$\{?(\w+)\}?/g, (_, name) => session.lookUp(name)?.join(" ") ?? UNKNOWN),
  "get-ciminstance get-wmiobject gwmi gcim": ({ args }) => `${UNKNOWN}${args.join("/")}`,
  "get-content": (command, session) => {
    return contentsOf(command, linesOf(cmdletOptions(command.args, "path").value("path")), session);
  },
  "out-string select-object sort-object convertto-json convertfrom-json": ({ input }) => input,
  "foreach-object": ({ args, input }, session) => {
    const last = args.at(-1) ?? "";
    if (last.toLowerCase() === "delete" && input) return session.start("powershell", ["Remove-Item", input]);
    return /^(?:fullname|path|content)$/i.test(last) ? input : last;
  },
  "add-member": ({ args, input }, session) => {
    // The object is changed in place, so what was added may be in anything that is written later.
    session.set("added members", [...(session.lookUp("added members") ?? []), args.join(" ")]);
    return `${input ?? ""}\n${args.join(" ")}`;
  },
  base64: (command, session) => {
    const options = unixOptions(command.args, "w i o");
    const text = contentsOf(command, options.operands, session);
    const content = options.has("d D decode") ? decodeBase64(text) : carrying(text);
    session.files.changeAll(command, "write", options.values("o"), { content });
    return content;
  },
  xxd: (command, session) => {
    const { args, input = UNKNOWN } = command;
    if (args[0] === "-r") session.files.change(command, "write", unixOptions(args, "s c").operands[1] ?? "");
    return /-r/.test(args.join("")) && isKnown(input)
      ? Buffer.from(input.replace(/\s/g, ""), "hex").toString()
      : undefined;
  },
  rev: ({ input }) =>
    input &&
    linesOf(input)
      .map((line) => [...line].reverse().join(""))
      .join("\n"),
  "pwd get-location": (_, session) => session.cwd,
  whoami: (_, session) => baseName(session.home),
  "which get-command": ({ args }) => args.findLast((arg) => !arg.startsWith("-")),
  printenv: ({ args }, session) => session.lookUp(args[0] ?? "")?.join(" "),
  "mktemp new-temporaryfile": (_, session) => `/tmp/tmp.${session.commands.length}`,
  basename: ({ args }) => (args.length === 1 ? baseName(args[0] ?? "") : undefined),
  dirname: ({ args: [path = ""] }) => parentOf(path),
  "split-path": ({ args, input }) => {
    const path = args.find((arg) => !arg.startsWith("-")) ?? input ?? UNKNOWN;
    return args.some((arg) => /^-leaf/i.test(arg)) ? baseName(path) : parentOf(path);
  },
  "realpath readlink resolve-path convert-path get-item cygpath wslpath": (command, session) => {
    const paths = linesOf(command.args.find((arg) => !arg.startsWith("-")) ?? command.input);
    return paths.map((path) => session.files.resolve(command, path)).join("\n");
  },
  "join-path": ({ args, input }) => {
    const options = cmdletOptions(input === undefined ? args : [input, ...args], "path childpath");
    return [...options.values("path childpath"), ...options.operands].join("/");
  },
};

/** What a filter reads: its files, or else its input. */
export function contentsOf(command: Command, paths: string[], session: Session): string {
  return (paths.length > 0 ? paths : ["-"]).map((path) => session.files.contentOf(command, path) ?? UNKNOWN).join("");
}

/** A filter's output is unknown, but may hold what it was given. With no blanks, that stays one word. */
export function carrying(source: string, instruction = ""): string {
  return `${derivedFrom(source)}${`${instruction} ${source}`.replace(/[\s;&|<>()`$]+/g, "\u00A0")}${UNKNOWN}`;
}

/** PowerShell encodes UTF-16, and other tools UTF-8. */
export function decodeBase64(text: string): string {
  if (!isKnown(text)) return derivedFrom(text);
  const bytes = Buffer.from(text, "base64");
  return bytes.toString(bytes[1] === 0 ? "utf16le" : "utf8");
}

function parentOf(path: string): string {
  const end = Math.max(path.lastIndexOf("/", path.length - 2), path.lastIndexOf("\\", path.length - 2));
  if (end < 0) return isKnown(path) ? "." : UNKNOWN;
  return path.slice(0, end) || "/";
}

function unescaped(text: string): string {
  return text.replace(/\\(?:x([\da-f]{1,2})|0?([0-7]{1,3})|([nt\\"]))/gi, (_, hex, octal, letter) => {
    if (letter) return letter === "n" ? "\n" : letter === "t" ? "\t" : letter;
    return String.fromCharCode(hex ? Number.parseInt(hex, 16) : Number.parseInt(octal, 8));
  });
}

function formatted([format = "", ...values]: string[], session: Session): string {
  const template = unescaped(format);
  let output = "";
  let used = 0;
  do {
    session.spend(template.length);
    output += template.replace(/%[-+ #\d.]{0,12}([a-z%])/g, (_, kind) => {
      if (kind === "%") return "%";
      const value = values[used++] ?? "";
      return kind === "b" ? unescaped(value) : value;
    });
  } while (used > 0 && used < values.length);
  return output;
}
