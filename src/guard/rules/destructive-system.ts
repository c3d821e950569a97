import type { Command } from "../../shell/form.ts";
import { among } from "../../shell/options.ts";
import { below, resolvePath } from "../../shell/paths.ts";
import { erasesDisk } from "./disk-tools.ts";
import { type BuiltInRule, type Change, type Evidence, matchOfChange, matchOfCommand, searchableArgs } from "./rule.ts";
import {
  holdsHome,
  holdsVitalFiles,
  isDevice,
  isInbox,
  isPersonalFolder,
  isPrivateKey,
  isSweptByName,
  isSystemPlace,
  isVitalFile,
} from "./system-places.ts";

export const destructiveSystem: BuiltInRule = {
  why: "This is destructive to the system, a home folder or a disk, and cannot be undone.",
  instead: "Name the exact files inside the project, or ask a person to run this step.",
  examples: {
    match: ["rm -rf /", "cd ~ && rm -fr *", "dd if=/dev/zero of=/dev/sda"],
    miss: ["rm -rf node_modules /tmp/build", "dd if=/dev/zero of=blank.img count=1", "npm run format"],
  },
  find: (evidence) => [
    ...evidence.changes.filter((change) => destroys(change, evidence)).map(matchOfChange),
    ...evidence.commands
      .filter((command) => erasesDisk(command, evidence.commands) || stopsSystem(command))
      .map(matchOfCommand),
  ],
};

/** Wildcards that stand for everything in a folder, or for all that is hidden. */
const EVERYTHING = "* ** *.* ?* .* .??* ..?* .[!.]* .[^.]*";

const LOCKS_OWNER_OUT = /^0?[0-6][0-7]{2}$|^[ua]-/;

function destroys(
  { kind, deep, fills, appends, content, command, ...change }: Change,
  { home, repoRoot }: Evidence,
): boolean {
  const path = change.path.toLowerCase();
  // A repo may live in /var/www or /usr/lib, and its own files are still only its own.
  if (below(repoRoot, path) !== undefined && below(repoRoot, home) === undefined) return false;
  if (isDevice(path)) return true;
  const folder = sweptFolder(path);
  const sweeps = folder !== path;
  if (path.includes("/**") && !sweeps) {
    const searched = path.slice(0, path.indexOf("/**")) || "/";
    return kind !== "write" && isSystemPlace(searched) && !isSweptByName(searched, home);
  }
  const isPrecious = (): boolean => isSystemPlace(folder) || holdsHome(folder, home);
  const isPersonal = (): boolean => isPersonalFolder(folder, home) || isPrivateKey(path, home);
  switch (kind) {
    case "delete":
      if (sweeps && among(command?.name ?? "", "mv move move-item") && isInbox(folder, home)) return false;
      return isPrecious() || isPersonal();
    case "write":
      // A file in /proc acts on whatever it is sent. Any other survives an addition.
      if (appends && !path.startsWith("/proc/")) return false;
      if (fills) return holdsVitalFiles(resolvePath(path.slice(0, path.lastIndexOf("/") + 1), "/"));
      return (sweeps ? isPrecious() : isVitalFile(path)) || (content === "" && isPersonal());
    case "access":
      if (deep || sweeps) return isPrecious();
      return path === home.toLowerCase()
        ? LOCKS_OWNER_OUT.test(content ?? "")
        : isSystemPlace(path) && content !== "+x";
  }
}

/** `/usr/*` takes as much as `/usr` does. */
function sweptFolder(path: string): string {
  const names = path.split("/");
  while (among(names.at(-1) ?? "", EVERYTHING)) names.pop();
  return names.join("/") || "/";
}

function stopsSystem(command: Command): boolean {
  const has = (pattern: RegExp): boolean => pattern.test(searchableArgs(command));
  const isProjectScript = command.isFunction || (command.program.includes("/") && !command.program.startsWith("/"));
  switch (command.name) {
    case "reboot":
    case "halt":
    case "poweroff":
    case "killall5":
    case "stop-computer":
    case "restart-computer":
      return !isProjectScript;
    case "shutdown":
      return !isProjectScript && !has(/^ (?:-c|[/-]a|--show) /);
    case "init":
    case "telinit":
      return !isProjectScript && has(/^ [06] /);
    case "systemctl":
    case "loginctl":
    case "launchctl":
      return has(/^(?: -\S+)*(?: start| isolate)? (?:poweroff|reboot|halt|kexec|rescue|emergency)(?:\.target)? /);
    case "osascript":
      return has(/"(?:system events|finder)" to (?:shut down|restart)/);
    case "stop-process":
    case "taskkill":
      // Windows stops when one of these does.
      return has(/[ :](?:csrss|lsass|smss|wininit|winlogon)(?:\.exe)? /);
    case "kill":
      // Process 1 is init, and -1 is every process. A hang-up only has init read its settings again.
      return has(/^ (?:-s \w+ |-[1-9a-z]\w* |-- ){1,2}-?1 $/) && !has(/^ -(?:l|hup|1) /);
    case "reg":
      return has(/^ delete /) && !has(/ \/ve? /) && isSystemPlace(hiveOf(command.args[1] ?? ""));
    case "apt":
    case "apt-get":
    case "dpkg":
      return has(/ --(?:allow|force)-remove-essential /);
    case "userdel":
    case "deluser":
      return has(/ (?:-f?rf?|--remove\S*) /);
    default:
      return command.multiplies === true;
  }
}

function hiveOf(key: string): string {
  return resolvePath(key.replace(/^hk[a-z]{1,2}(?=\\|$)/i, "$&:"), "/").toLowerCase();
}
