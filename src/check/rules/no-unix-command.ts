import { oncePerFile } from "../lint/hook-faults.ts";
import type { Rule } from "./rule.ts";

export const noUnixCommand: Rule = {
  id: "no-unix-command",
  severity: "warning",
  summary: "A hook has no command for Linux and macOS",
  hazard: true,
  checkRepo({ launches }) {
    const lacking = launches.filter(
      ({ host, hook, isForWindows }) =>
        host.name === "copilot-cli" && (isForWindows || ["none", "powershell"].includes(hook.start.kind)),
    );
    return oncePerFile(lacking, (launch, hooks) => {
      const result = launch.hook.gate ? "denies every call that reaches it" : "fails to run it";
      const when = launch.hook.start.kind === "powershell" ? "unless pwsh is installed, " : "";
      const cause = launch.isForWindows
        ? `${hooks} is written for Windows. On Linux and macOS, Copilot CLI ${result}.`
        : `${hooks} runs only on the systems that its keys name. On Linux, ${when}Copilot CLI ${result}, and VS Code and the cloud agent skip it.`;
      return { cause, advice: 'Give it both a "bash" and a "powershell" command.' };
    });
  },
};
