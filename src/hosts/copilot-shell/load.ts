import type { RepoTree } from "../../repo/tree.ts";
import { ConfigReader, type Fault, faultAt, quoted, textMembers, unknownEvent, wrongType } from "../config-reader.ts";
import type { Hook, HostConfig } from "../host.ts";
import { type JsonNode, nodeAt, textOf } from "../json.ts";
import { compilePattern } from "../pattern.ts";
import { EVENTS, SHELL_SETTINGS_FILE, TITLE } from "./names.ts";

const DEFAULT_TIMEOUT_MS = 60_000;
const KNOWN_EVENTS = [...EVENTS.fired, ...EVENTS.neverFired];

/** The guide puts these among the events. They do nothing there, and no harm. */
const IDLE_KEYS = ["enabled", "disabled", "notifications"];

/** The events whose matcher must equal a field of the payload. */
const MATCHED_FIELDS = new Map([
  ["SessionStart", "source"],
  ["SessionEnd", "reason"],
  ["PreCompact", "trigger"],
]);

export function loadShellConfig(tree: RepoTree): HostConfig {
  const reader = new ConfigReader(tree, TITLE);
  const root = reader.open(SHELL_SETTINGS_FILE, "comments", "refuses to start");
  const events = root?.members.get("hooks");
  if (events && events.type !== "object") {
    reader.drop(
      "file",
      wrongType(events, "an object", 'Write { "PreToolUse": [ … ] }, with a list for each event.'),
      "runs no hook of this file",
    );
  }
  const named = [...(events?.members ?? [])].flatMap(([event, groups]) => readEvent(event, groups, reader));

  const enabled = nodeAt(root, ["hooksConfig", "enabled"]);
  if (enabled?.value === false) {
    return { ...reader.config, offSwitches: [{ ...enabled.keyPlace, key: enabled.path.map(String), silences: "all" }] };
  }
  const disabled = nodeAt(root, ["hooksConfig", "disabled"]);
  const disabledNames = new Set(disabled?.items.map(({ value }) => value));
  // The list also reaches the user's and the machine's hooks, so it takes effect whatever this file holds.
  if (disabled && disabledNames.size > 0) {
    reader.config.offSwitches.push({ ...disabled.keyPlace, key: disabled.path.map(String), silences: "some" });
  }
  return { ...reader.config, hooks: named.flatMap(({ name, hook }) => (disabledNames.has(name) ? [] : hook)) };
}

function readEvent(event: string, groups: JsonNode, reader: ConfigReader): { name: string; hook: Hook }[] {
  if (IDLE_KEYS.includes(event)) return [];
  if (!KNOWN_EVENTS.includes(event)) {
    reader.drop("event", unknownEvent(groups, KNOWN_EVENTS));
    return [];
  }
  if (groups.type !== "array") reader.drop("event", wrongType(groups, "a list", "Put its hooks in [ ]."));
  const seen = new Set<string>();
  return groups.items.flatMap((group) => {
    const entries = group.members.get("hooks");
    if (entries?.type !== "array") {
      reader.drop("entry", faultAt(group, "The hook stands outside a group.", 'Wrap it: { "hooks": [ … ] }.'));
    }
    return (entries?.items ?? []).flatMap((entry) => {
      const fault = entryFault(entry);
      if (fault) {
        reader.drop("entry", fault);
        return [];
      }
      const name = textOf(entry.members.get("name")) || String(entry.members.get("command")?.value);
      const identity = JSON.stringify([name, ...["matcher", "sequential"].map((key) => group.members.get(key)?.value)]);
      if (seen.has(identity)) {
        reader.drop(
          "entry",
          faultAt(entry, `An earlier hook of this event is also called ${quoted(name)}.`, 'Give each its own "name".'),
        );
        return [];
      }
      seen.add(identity);
      return { name, hook: toHook(event, group, entry) };
    });
  });
}

function entryFault(entry: JsonNode): Fault | undefined {
  if (entry.type !== "object") return wrongType(entry, "an object", 'Write { "type": "command", "command": "…" }.');
  const type = entry.members.get("type");
  if (type?.value !== "command")
    return faultAt(type ?? entry, 'The hook\'s type is not "command".', 'Write "type": "command".');
  if (textOf(entry.members.get("command"))) return undefined;
  return faultAt(
    entry,
    "The hook has no command.",
    entry.members.has("bash") ? 'Rename "bash" to "command".' : 'Add "command".',
  );
}

function toHook(event: string, group: JsonNode, { members, place, path }: JsonNode): Hook {
  const command = members.get("command");
  const timeout = members.get("timeout")?.value;
  return {
    place,
    path,
    event,
    on: event,
    gate: event === "PreToolUse",
    start: { kind: "bash", command: String(command?.value) },
    commandPlace: command?.place ?? place,
    env: textMembers(members.get("env")),
    timeoutMs: Number(timeout ?? DEFAULT_TIMEOUT_MS),
    sequential: group.members.get("sequential")?.value === true,
    ...readMatcher(event, group.members.get("matcher")),
  };
}

function readMatcher(event: string, node: JsonNode | undefined): Pick<Hook, "matcher" | "only" | "ignoredMatcher"> {
  const pattern = textOf(node)?.trim();
  if (!node || !pattern || pattern === "*") return {};
  const equals = (value: string): boolean => value === pattern;
  const field = MATCHED_FIELDS.get(event);
  if (field) return { only: { field, matches: equals } };
  if (event !== "PostToolUse") return { ignoredMatcher: { pattern, place: node.place } };
  return { matcher: { pattern, place: node.place, matches: compilePattern(pattern) ?? equals } };
}
