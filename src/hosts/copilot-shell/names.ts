export const TITLE = "copilot-shell";

export const SHELL_SETTINGS_FILE = ".copilot-shell/settings.json";

export const EVENTS = {
  fired: [
    "SessionStart",
    "UserPromptSubmit",
    "BeforeModel",
    "BeforeToolSelection",
    "AfterModel",
    "PreToolUse",
    "PostToolUse",
    "PostToolUseFailure",
    "PreCompact",
    "Stop",
    "SessionEnd",
  ],
  neverFired: ["Notification", "PermissionRequest", "SubagentStart", "SubagentStop"],
};

export const TOOLS = {
  shell: ["run_shell_command"],
  write: ["write_file", "edit"],
  other: [
    "read_file",
    "read_many_files",
    "list_directory",
    "glob",
    "grep_search",
    "web_fetch",
    "web_search",
    "task",
    "skill",
    "save_memory",
    "todo_write",
    "exit_plan_mode",
    "lsp",
  ],
};
