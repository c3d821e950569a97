import { type RepoTree, readText } from "../repo/tree.ts";
import { findHookFiles, SETTINGS_FILES } from "./copilot/discover.ts";
import { CLOUD_AGENT, COPILOT_CLI, COPILOT_CLI_LEGACY, WINDOWS } from "./copilot/edition.ts";
import { copilotHost } from "./copilot/host.ts";
import { copilotShell } from "./copilot-shell/host.ts";
import { SHELL_SETTINGS_FILE } from "./copilot-shell/names.ts";
import type { Host, HostName } from "./host.ts";
import { vscode } from "./vscode/host.ts";

export const HOSTS: Record<HostName, Host> = {
  "copilot-cli": copilotHost(COPILOT_CLI),
  "copilot-cli-legacy": copilotHost(COPILOT_CLI_LEGACY),
  "cloud-agent": copilotHost(CLOUD_AGENT),
  vscode,
  windows: copilotHost(WINDOWS),
  "copilot-shell": copilotShell,
};

/** The hosts that read some hook config of this repo, whether or not it loads. */
export function configuredHosts(tree: RepoTree): HostName[] {
  const mentionsHooks = (file: string): boolean => /hooks/i.test(readText(tree, file) ?? "");
  const hookFiles = findHookFiles(tree).length > 0;
  const copilot = hookFiles || SETTINGS_FILES.some(mentionsHooks);
  const configured: Record<HostName, boolean> = {
    "copilot-cli": copilot,
    "copilot-cli-legacy": copilot,
    "cloud-agent": hookFiles,
    vscode: hookFiles || vscode.load(tree).files.length > 0,
    windows: copilot,
    "copilot-shell": mentionsHooks(SHELL_SETTINGS_FILE),
  };
  return Object.values(HOSTS).flatMap(({ name }) => (configured[name] ? name : []));
}
