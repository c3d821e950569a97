import type { Command } from "../../shell/form.ts";
import { resolvePath } from "../../shell/paths.ts";
import { commandPattern, pathPattern, toolFits } from "../policy/patterns.ts";
import type { PolicyRule } from "../policy/schema.ts";
import { type Evidence, type Match, matchOfChange, matchOfCommand } from "./rule.ts";

/** What an org's own rule selects: any of its commands, paths or tools. */
export function findOwn(rule: PolicyRule, evidence: Evidence): Match[] {
  const { access = "change" } = rule;
  const commands = (rule.commands ?? []).map((pattern) => commandPattern(pattern, "loose"));
  const paths = (rule.paths ?? []).map((pattern) => pathPattern(pattern, evidence));
  const changes = access === "read" ? [] : evidence.changes;
  const reads = access === "change" || paths.length === 0 ? [] : readsIn(evidence);
  return [
    ...evidence.commands.filter((command) => commands.some((fits) => fits(command))).map(matchOfCommand),
    ...changes
      .filter(({ path, kind, deep }) => paths.some((selects) => selects(path, kind === "delete" && deep === true)))
      .map(matchOfChange),
    ...reads.filter(({ path = "" }) => paths.some((selects) => selects(path, false))),
    ...(rule.tools?.some((pattern) => toolFits(pattern, evidence.tool)) ? [{ commands: [] }] : []),
  ];
}

/** Programs that do not open the files that they name. */
const READS_NO_FILE =
  /^(?:echo|printf|write-\w+|ls|dir|get-childitem|test|\[|test-path|stat|touch|rm|remove-item|mkdir|cd|find)$/;

/** No list says which arguments of which programs are read, so any argument that is the path counts. */
function readsIn({ reads, commands }: Evidence): Match[] {
  const wrappers = new Set(commands.map(({ wrapper }) => wrapper));
  const named = commands.flatMap((command) => {
    const written = new Set(command.changes.filter(({ kind }) => kind === "write").map(({ path }) => path));
    const paths = wrappers.has(command) ? [] : fileArguments(command).map((arg) => resolvePath(arg, command.cwd));
    return paths.filter((path) => !written.has(path)).map((path) => ({ commands: [command], path }));
  });
  return [...reads.map((path) => ({ commands: [], path })), ...named];
}

function fileArguments({ name, args }: Command): string[] {
  if (READS_NO_FILE.test(name)) return [];
  const operands = args
    .filter((arg, at) => !/^(?:-[a-z]?m|--message|--title|--body)$/.test(args[at - 1] ?? "") && !/^-[^=]*$/.test(arg))
    .map((arg) => arg.replace(/^(?:-[\w-]*=|if=)?@?/, ""));
  return /^(?:[ef]?grep|rg|sed|awk|jq)$/.test(name) ? operands.slice(1) : operands;
}
