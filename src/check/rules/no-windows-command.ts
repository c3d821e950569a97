import { oncePerFile } from "../lint/hook-faults.ts";
import type { Rule } from "./rule.ts";

export const noWindowsCommand: Rule = {
  id: "no-windows-command",
  severity: "warning",
  summary: "A hook has no command for Windows",
  checkRepo({ launches }) {
    const lacking = launches.filter(
      ({ host, hook }) => host.name === "windows" && ["none", "bash"].includes(hook.start.kind),
    );
    return oncePerFile(lacking, ({ hook }, hooks) => ({
      cause: `${hooks} has no command for Windows, so there it ${hook.gate ? "cannot judge a call" : "does not work"}.`,
      advice: 'Add "powershell" beside "bash".',
    }));
  },
};
