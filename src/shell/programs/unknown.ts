import type { Command } from "../form.ts";
import { among, splitAt, unixOptions } from "../options.ts";
import { baseName } from "../paths.ts";
import { SUDO_VALUES } from "./wrappers.ts";

/** Their arguments are names or text, however much those look like a command. */
const TAKES_TEXT =
  "man info tldr help whatis apropos whereis where hash ag ack pgrep pidof pkill killall stat file wc diff less " +
  "findstr strings logger say cowsay notify-send pacman emerge";
/** What they run is inside a container, or is the project's own program. */
const RUNS_ELSEWHERE =
  "docker docker-compose podman nerdctl buildah kubectl oc lxc incus devcontainer cargo gradle bazel stack cabal dune zig";

/** After one of these, `sudo` is a package. */
const PACKAGE_VERBS = "install reinstall add remove purge del upgrade search show info list policy hold";

/** What usually follows `sudo`, beside the programs that are modelled. */
const ADMIN_TOOLS =
  "apt apt-get apk yum dnf zypper pacman snap brew port pip pip3 gem systemctl service launchctl softwareupdate " +
  "docker podman nerdctl kill pkill killall shutdown umount useradd usermod passwd iptables ufw sysctl ip tcpdump";

/**
 * The command that a program which is not modelled seems to run, as in `op run -- make` or `retry 3 sudo make`.
 * Empty if there is none. No table can list every wrapper, but a command among arguments has a shape.
 */
export function wrappedWords({ name, args, shell }: Command, isModelled: (name: string) => boolean): string[] {
  if (args.length < 2 || takesText(name) || among(name, RUNS_ELSEWHERE)) return [];
  if (shell === "powershell" && isCmdlet(name)) return [];
  // One argument may hold a whole command, as in `nodemon --exec "make run"` and `vagrant ssh -c "make run"`.
  const holders = args.slice(0, 3).includes("ssh") ? "-c --command" : "--exec";
  const scriptAt = args.findIndex((arg) => among(splitAt(arg, "=")[0], holders));
  const script = scriptAt < 0 ? undefined : (splitAt(args[scriptAt] ?? "", "=")[1] ?? args[scriptAt + 1]);
  if (script?.includes(" ")) return ["sh", "-c", script];
  const verbAt = args.slice(0, 3).findIndex((arg) => among(arg, PACKAGE_VERBS));
  function isCommand([program = "", ...rest]: string[]): boolean {
    if (program.startsWith("./") || among(program, "id ls whoami reboot")) return true;
    // `groups sudo docker` is a list of names, so a program's name alone is not enough.
    return rest.length > 0 && (isModelled(baseName(program)) || among(baseName(program), ADMIN_TOOLS));
  }
  function startsCommand(word: string, at: number): boolean {
    const next = args[at + 1] ?? "";
    if (at > 1 && args[at - 1] === "--") return next !== "" || among(word, "sh bash zsh");
    if (among(word, "sh bash zsh")) return /^-[a-z]{0,3}c$/.test(next);
    if (word === "rm") return among(next, "-rf -fr");
    if (!among(baseName(word), "sudo doas pkexec") || (verbAt >= 0 && verbAt < at)) return false;
    return isCommand(unixOptions(args.slice(at + 1, at + 9), SUDO_VALUES, "options-first").operands);
  }
  const start = args.findIndex(startsCommand);
  return start < 0 ? [] : args.slice(start);
}

const REMOVING_VERBS = "rm rip del delete remove erase trash purge wipe move mv rename replace";
const WRITING_VERBS = "set put edit write fix in-place";

/**
 * Whether a program that is not modelled says that it changes its files: in its name (`trash-cli`), a subcommand
 * (`gio trash`) or an option (`--in-place`). Any other is taken to read them, as most linters and viewers do.
 */
export function soundsLikeChange({ name, args }: Command): boolean {
  if (takesText(name)) return false;
  // `Write-Host` and `Select-String remove` change nothing.
  const words = isCmdlet(name) ? [] : args.map((arg) => arg.replace(/^--/, ""));
  return (
    name.split("-").some((part) => among(part, REMOVING_VERBS)) ||
    words.some((word) => among(word, REMOVING_VERBS) || among(word, WRITING_VERBS))
  );
}

/** Whether the paths that it is given are this machine's, and more than text to it. */
export function actsOnPaths(name: string): boolean {
  return !takesText(name) && !isCmdlet(name) && !among(name, RUNS_ELSEWHERE);
}

export function takesText(name: string): boolean {
  return among(name, TAKES_TEXT) || name.endsWith("grep");
}

function isCmdlet(name: string): boolean {
  return /^(?:write|get|set|select|out|format|new|add|test|find|send)-/.test(name);
}
