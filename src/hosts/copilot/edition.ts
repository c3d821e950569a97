import type { HostName } from "../host.ts";

/** How one host that is built on Copilot CLI's hook engine differs from the others. */
export interface Edition {
  name: HostName;
  title: string;
  /** The release of the CLI that it stands for. */
  version: string;
  /** The shell of both its hooks and its shell tool. */
  shell: "bash" | "powershell";
  /** An entry's command is the first of these that it has. */
  commandKeys: string[];
  /** An unattended job: only `.github/hooks` loads, and nobody can be asked. */
  cloud?: true;
  /** Events that it accepts in config, in camelCase, but never fires. */
  neverFired?: string[];
  /** Sends `toolArgs` as JSON text. */
  argsAsText?: true;
}

const UNIX_KEYS = [process.platform === "darwin" ? "osx" : "linux", "bash", "command", "powershell"];

export const COPILOT_CLI: Edition = {
  name: "copilot-cli",
  title: "Copilot CLI",
  version: "1.0.102",
  shell: "bash",
  commandKeys: UNIX_KEYS,
};

/** 1.0.71 to 1.0.80. Earlier ones differ further, as docs/hosts.md lists. */
export const COPILOT_CLI_LEGACY: Edition = {
  ...COPILOT_CLI,
  name: "copilot-cli-legacy",
  title: "Copilot CLI before 1.0.81",
  version: "1.0.80",
  argsAsText: true,
};

export const WINDOWS: Edition = {
  ...COPILOT_CLI,
  name: "windows",
  title: "Copilot CLI on Windows",
  shell: "powershell",
  commandKeys: ["windows", "powershell", "command", "bash"],
};

/** From GitHub's hooks reference, and like the CLI where that is silent. Its tools are approved in advance. */
export const CLOUD_AGENT: Edition = {
  ...COPILOT_CLI,
  name: "cloud-agent",
  title: "the cloud agent",
  commandKeys: ["linux", "bash", "command"],
  cloud: true,
  neverFired: ["permissionRequest", "notification"],
};
