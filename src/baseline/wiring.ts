import { applyEdits, type JSONPath, modify, type ParseError, parse } from "jsonc-parser";
import type { Mode } from "../guard/mode.ts";
import { EVENTS, type GuardEvent } from "../guard/invocation.ts";
import { describeProblem, placeFinder } from "../text/place.ts";
import { isMapping } from "../text/tidy.ts";
import { UserError } from "../text/user-error.ts";
import { guardInvocation, powershellLauncher, shellLauncher } from "./launcher.ts";

export const COPILOT_SHELL_SETTINGS = ".copilot-shell/settings.json";

/** Well past the launcher's own deadline, even where PowerShell is slow to start. */
const HOST_TIMEOUT_SECONDS = 30;

/** For these events copilot-shell joins the project's list with the user's. For others ours would replace theirs. */
const COPILOT_SHELL_EVENTS: [string, GuardEvent][] = [
  ["UserPromptSubmit", "userPromptSubmitted"],
  ["PreToolUse", "preToolUse"],
  ["Stop", "agentStop"],
];

interface Entry {
  event: string;
  /** The fields that an upgrade rewrites in an entry that is already there. */
  commands: Record<string, string>;
  /** What is added to the event's list when none is. */
  whole: object;
}

/** The hook file for Copilot CLI, the cloud agent and VS Code, with whatever else `existing` holds. */
export function wiring(mode: Mode, file: string, existing = ""): string {
  const entries = EVENTS.map((event): Entry => {
    const commands = { bash: shellLauncher({ event, mode }), powershell: powershellLauncher({ event, mode }) };
    return { event, commands, whole: { type: "command", ...commands, timeoutSec: HOST_TIMEOUT_SECONDS } };
  });
  // Copilot CLI ignores a file that starts with a byte-order mark.
  return withEntries(file, existing.trim() ? existing.replace(/^\uFEFF/, "") : '{\n  "version": 1\n}\n', entries);
}

export function copilotShellSettings(mode: Mode, existing = ""): string {
  const entries = COPILOT_SHELL_EVENTS.map(([name, event]): Entry => {
    const command = shellLauncher({ event, mode });
    const hook = { type: "command", name: "hooksteward", command, timeout: HOST_TIMEOUT_SECONDS * 1000 };
    return { event: name, commands: { command }, whole: { hooks: [hook] } };
  });
  // Without "$version", copilot-shell rewrites the file at its first start.
  const text = existing.trim() ? existing.replace(/^\uFEFF/, "") : '{\n  "$version": 2\n}\n';
  return withEntries(COPILOT_SHELL_SETTINGS, text, entries);
}

/** Edits the text in place, so that comments and formatting stay. */
function withEntries(file: string, original: string, entries: Entry[]): string {
  const hooks = hooksIn(file, original);
  const indent = /^[ \t]+(?=")/m.exec(original)?.[0] ?? "  ";
  const formattingOptions = { insertSpaces: !indent.includes("\t"), tabSize: indent.length };
  let text = original;
  const set = (path: JSONPath, value: unknown): void => {
    text = applyEdits(text, modify(text, ["hooks", ...path], value, { formattingOptions }));
  };
  for (const { event, commands, whole } of entries) {
    const list = hooks[event] ?? [];
    if (!Array.isArray(list)) throw new UserError(`${file}: "${event}" must be a list. Mend it, then run init again.`);
    const ours = guardEntryIn(list);
    if (!ours) set([event, -1], whole);
    else for (const [field, command] of Object.entries(commands)) set([event, ...ours, field], command);
  }
  return text;
}

function hooksIn(file: string, text: string): Record<string, unknown> {
  const errors: ParseError[] = [];
  const root: unknown = parse(text, errors, { disallowComments: file !== COPILOT_SHELL_SETTINGS });
  const hooks = isMapping(root) && (root.hooks === undefined ? {} : root.hooks);
  if (errors.length === 0 && isMapping(hooks)) return hooks;
  const cause = errors.length > 0 ? "This is not valid JSON" : 'The file and its "hooks" must be objects';
  const message = `${cause}, so nothing was written. Mend or delete the file, then run init again.`;
  throw new UserError(describeProblem({ ...placeFinder(file, text)(errors[0]?.offset ?? 0), message }));
}

function guardEntryIn(list: unknown[]): JSONPath | undefined {
  for (const [index, entry] of list.entries()) {
    if (!isMapping(entry)) continue;
    if (Object.values(entry).some((value) => typeof value === "string" && guardInvocation(value))) return [index];
    const nested = Array.isArray(entry.hooks) && guardEntryIn(entry.hooks);
    if (nested) return [index, "hooks", ...nested];
  }
  return undefined;
}
