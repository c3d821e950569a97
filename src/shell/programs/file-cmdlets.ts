import { type Command, UNKNOWN } from "../form.ts";
import { cmdletOptions, linesOf, type Options } from "../options.ts";
import type { Programs } from "../session.ts";
import { fits } from "../wildcard.ts";
import { transfer } from "./file-tools.ts";

export const FILE_CMDLETS: Programs = {
  "remove-item": (command, session) => {
    // People type cmd's `rd /s /q` here too.
    const args = command.args.filter((arg) => !/^\/[a-z]$/i.test(arg));
    const options = cmdletOptions(args, "path", "recurse include filter");
    const deep = options.has("recurse") || command.args.some((arg) => /^\/s$/i.test(arg));
    const names = options.values("include filter").flatMap(linesOf);
    for (const path of [...pathsOf(command, options), ...options.operands]) {
      const folder = path.replace(/\*$/, "") || ".";
      const targets = names.length > 0 ? names.map((name) => `${folder}/${deep ? "**/" : ""}${name}`) : [path];
      for (const target of targets) session.files.change(command, "delete", target.replace(/\*\.\*$/, "*"), { deep });
    }
    return "";
  },
  "move-item copy-item": (command, session) => {
    const options = cmdletOptions(withPipedPath(command), "path destination");
    const moves = command.name === "move-item";
    const target = options.value("destination") ?? ".";
    return transfer(command, pathsOf(command, options), target, session, {
      moves,
      deep: moves || options.has("recurse"),
    });
  },
  "rename-item": (command, session) => {
    const options = cmdletOptions(withPipedPath(command), "path newname");
    for (const path of pathsOf(command, options)) {
      transfer(command, [path], `${path}/../${options.value("newname")}`, session, { moves: true });
    }
    return "";
  },
  "set-content add-content out-file tee-object export-csv export-clixml": (command, session) => {
    const options = cmdletOptions(command.args, "path value", "filepath inputobject variable");
    const paths = options.values(options.has("filepath") ? "filepath" : "path").flatMap(linesOf);
    const value = options.value("value inputobject") ?? command.input ?? "";
    const content = [value, ...(session.lookUp("added members") ?? []), ""].join("\n");
    const appends = command.name === "add-content" || options.has("append");
    // With `-Value` and no path, the files come down the pipe.
    const targets = paths.length === 0 && options.has("value") ? linesOf(command.input) : paths;
    session.files.changeAll(command, "write", targets, { content, appends });
    return command.name === "tee-object" ? command.input : "";
  },
  "clear-content clear-item": (command, session) => {
    session.files.changeAll(command, "write", pathsOf(command, cmdletOptions(command.args, "path")), { content: "" });
    return "";
  },
  "new-item": (command, session) => {
    const options = cmdletOptions(command.args, "path", "name value itemtype type target");
    const path = [options.value("path") ?? ".", ...options.values("name")].join("/");
    if (/^d/i.test(options.value("itemtype type") ?? "")) return path;
    const content = options.value("value") ?? command.input ?? "";
    session.files.changeAll(command, "write", linesOf(path), { content, appends: !options.has("force") });
    return path;
  },
  "set-acl set-itemproperty": (command, session) => {
    const paths = pathsOf(command, cmdletOptions(command.args, "path"));
    const files = paths.filter((path) => !/^(?:hk|registry)/i.test(path));
    session.files.changeAll(command, "access", files);
    return "";
  },
};

function withPipedPath({ args, input }: Command): string[] {
  return input === undefined ? args : ["-Path", input, ...args];
}

function pathsOf(command: Command, options: Options): string[] {
  const paths = linesOf(options.value("path") ?? command.input);
  // PowerShell's `*` takes in names with a leading dot. With those left out, it is only some of the folder.
  const sparesHidden = options
    .values("exclude")
    .flatMap(linesOf)
    .some((name) => fits(name, ".github"));
  return sparesHidden ? paths.map((path) => (/^(?:\.[/\\])?\*$/.test(path) ? UNKNOWN : path)) : paths;
}
