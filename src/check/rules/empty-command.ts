import { atCommand } from "../lint/hook-faults.ts";
import type { Rule } from "./rule.ts";

export const emptyCommand: Rule = {
  id: "empty-command",
  severity: "error",
  summary: "A hook's command is empty",
  checkRepo: ({ launches }) =>
    launches
      .filter(({ hook, command, strict }) => strict && "command" in hook.start && command.trim() === "")
      .map((launch) => ({
        ...atCommand(launch),
        cause: "The command is empty, so the hook does nothing.",
        advice: "Write one, or remove the hook.",
      })),
};
