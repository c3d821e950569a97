import { oncePerFile } from "../lint/hook-faults.ts";
import type { Rule } from "./rule.ts";

export const emptyCommand: Rule = {
  id: "empty-command",
  severity: "error",
  summary: "A hook's command is empty",
  *checkRepo({ launches }) {
    const empty = launches.filter(
      ({ host, hook, command }) => "command" in hook.start && command.trim() === "" && host.name !== "windows",
    );
    yield* oncePerFile(empty, (_, hooks) => ({
      cause: `${hooks} has an empty command, so it does nothing.`,
      advice: "Write the command, or remove the key.",
    }));
  },
};
