/** Each event of Copilot CLI, and its second spelling, under which a hook gets a snake_case payload. */
const SPELLINGS: Record<string, string | undefined> = {
  sessionStart: "SessionStart",
  userPromptSubmitted: "UserPromptSubmit",
  userPromptTransformed: undefined,
  preToolUse: "PreToolUse",
  preMcpToolCall: "PreMcpToolCall",
  permissionRequest: "PermissionRequest",
  postToolUse: "PostToolUse",
  postToolUseFailure: "PostToolUseFailure",
  subagentStart: "SubagentStart",
  subagentStop: "SubagentStop",
  agentStop: "Stop",
  preCompact: "PreCompact",
  notification: "Notification",
  errorOccurred: "ErrorOccurred",
  sessionEnd: "SessionEnd",
};

/** From any spelling to the camelCase one. */
export const EVENTS: ReadonlyMap<string, string> = new Map([
  ...Object.keys(SPELLINGS).map((event) => [event, event] as const),
  ...Object.entries(SPELLINGS).flatMap(([event, pascal]) => (pascal ? [[pascal, event] as const] : [])),
]);

export const GATE_EVENTS = ["preToolUse", "permissionRequest"];
export const TOOL_EVENTS = [...GATE_EVENTS, "postToolUse", "postToolUseFailure"];

/** The other events that take a matcher, and the field that it is tested against. */
export const MATCHED_FIELDS = new Map([
  ["preMcpToolCall", "toolName"],
  ["preCompact", "trigger"],
  ["notification", "notification_type"],
  ["subagentStart", "agentName"],
]);

export const WRITE_TOOLS = ["create", "edit", "apply_patch"];

export const OTHER_TOOLS = [
  "view",
  "grep",
  "rg",
  "glob",
  "task",
  "web_fetch",
  "web_search",
  "ask_user",
  "skill",
  "sql",
  "session_store_sql",
  "read_agent",
  "list_agents",
  "write_agent",
  "fetch_copilot_cli_documentation",
];

const CLAUDE_NAMES = new Map([
  ["bash", "Bash"],
  ["powershell", "Bash"],
  ["view", "Read"],
  ["create", "Write"],
  ["edit", "Edit"],
  ["apply_patch", "Edit"],
  ["grep", "Grep"],
  ["rg", "Grep"],
  ["glob", "Glob"],
  ["task", "Agent"],
  ["web_fetch", "WebFetch"],
  ["web_search", "WebSearch"],
  ["ask_user", "AskUserQuestion"],
]);

/** A tool's name as hooks under a PascalCase event see it. */
export function claudeName(tool: string): string {
  return CLAUDE_NAMES.get(tool) ?? tool;
}

/** A tool's name in `permissionRequest`, which knows only one way to write a file. */
export function permissionName(tool: string): string {
  return WRITE_TOOLS.includes(tool) ? "edit" : tool;
}

/** Whether a call passes through `permissionRequest`. Of the built-in tools only those that change or fetch do. */
export function asksPermission(tool: string): boolean {
  return tool === "web_fetch" || !(OTHER_TOOLS.includes(tool) || /^(?:read|stop|list)_(?:bash|powershell)$/.test(tool));
}
