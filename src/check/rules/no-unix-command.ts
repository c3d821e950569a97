import { oncePerFile } from "../lint/hook-faults.ts";
import type { Rule } from "./rule.ts";

export const noUnixCommand: Rule = {
  id: "no-unix-command",
  severity: "warning",
  summary: "A hook has no command for Linux",
  hazard: true,
  checkRepo({ launches }) {
    const lacking = launches.filter(
      ({ host, hook }) => host.name === "copilot-cli" && ["none", "powershell"].includes(hook.start.kind),
    );
    return oncePerFile(lacking, ({ hook }, hooks) => {
      const result = hook.gate ? "denies every call that reaches it" : "fails to run it";
      const when = hook.start.kind === "powershell" ? "unless pwsh is installed, " : "";
      return {
        cause: `${hooks} runs only on the systems that its keys name. On Linux, ${when}Copilot CLI ${result}, and VS Code and the cloud agent skip it.`,
        advice: 'Add "bash".',
      };
    });
  },
};
