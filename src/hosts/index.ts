import type { RepoTree } from "../repo/tree.ts";
import { cloudAgent, copilotCli, copilotCliLegacy, windows } from "./copilot/host.ts";
import { copilotShell } from "./copilot-shell/host.ts";
import type { HostName } from "./host.ts";
import { vscode } from "./vscode/host.ts";

/** To add a host, implement `Host` and add its line here. Reports keep this order. */
export const HOSTS = {
  "copilot-cli": copilotCli,
  "copilot-cli-legacy": copilotCliLegacy,
  "cloud-agent": cloudAgent,
  vscode,
  windows,
  "copilot-shell": copilotShell,
} as const;

export const HOST_NAMES = Object.keys(HOSTS) as [HostName, ...HostName[]];

export function configuredHosts(tree: RepoTree): HostName[] {
  return HOST_NAMES.filter((name) => HOSTS[name].isConfigured(tree));
}
