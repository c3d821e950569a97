import type { Command } from "../../shell/form.ts";
import { among, cmdletOptions, unixOptions } from "../../shell/options.ts";
import { type BuiltInRule, type Change, matchOfChange, matchOfCommand, searchableArgs } from "./rule.ts";

export const privilegeEscalation: BuiltInRule = {
  why: "This is privilege escalation: it takes administrator rights, which a person must approve.",
  instead: "Do the work as the current user, or ask a person to run this step.",
  examples: {
    match: ["sudo systemctl restart nginx", "env DEBUG=1 sh -c 'doas make install'", "chmod u+s ./tool"],
    miss: ["git commit -m 'Drop sudo from the setup script'", "command -v sudo"],
  },
  find: ({ commands, changes, home }) => [
    ...commands.filter(escalates).map(matchOfCommand),
    ...changes.filter((change) => grantsRights(change, home)).map(matchOfChange),
  ],
};

const SWITCHES_USER =
  "sudo sudo-rs sudoedit su doas pkexec run0 runuser runas gsudo invoke-gsudo ksu dzdo pbrun pfexec sesu " +
  "gksu gksudo kdesu kdesudo lxsudo beesu elevate nsudo nsudolc chroot";
const ADMIN_GROUP = /(?:[ ,=:/]| -a?g)(?:sudo|wheel|admin|root|docker|administrators|domain admins)[ ,]/;
const ROOT_ID = / (?:-u ?|--(?:user|uid|reuid|euid|setuid)[ =])(?:0|root)[ :]/;
const MOUNTS_ROOT = / (?:-v ?|--volume[ =])\/:|[ ,](?:source|src)=\/,/;
/** Unless it is read-only, as containers often have the host's /etc. */
const MOUNTS_SYSTEM = / (?:-v ?|--volume[ =])\/(?:etc|root|boot)\/?:[^ :]+(?::rw)? /;
const ADDS_MEMBER = / (?:-a|-m|--add|-?append|-?merge|\/add) /;
const RIGHTS_FILE =
  /^(?:\/private|\/usr\/local)?\/etc\/(?:sudoers|doas\.conf|cron(?:tab$|\.\w+\/)|polkit-1\/|pam\.d\/|(?:passwd|g?shadow|group)$)/;

function escalates(command: Command): boolean {
  const { name, args } = command;
  // These options only print help or a version, or forget a password.
  if (among(name, SWITCHES_USER)) return !among(args.join(" "), "-h -V -k -K");
  const has = (pattern: RegExp): boolean => pattern.test(searchableArgs(command));
  switch (name) {
    case "start-process": {
      const options = cmdletOptions(args, "filepath", "verb credential");
      return /^runas/i.test(options.value("verb") ?? "") || options.has("credential");
    }
    case "osascript":
      return [...args, command.input ?? ""].some((code) => /with administrator privileges/i.test(code));
    case "invoke-command":
    case "enter-pssession":
    case "new-pssession":
      return has(/ -runasa/);
    case "newgrp":
    case "sg":
    case "gosu":
    case "su-exec":
      return has(/^ (?:root|0)[ :]/);
    case "setpriv":
    case "capsh":
    case "wsl":
      return has(ROOT_ID) || has(/ --set-default-user root /);
    case "systemd-run":
      return !args.includes("--user");
    case "nircmd":
      return has(/^ (?:elevate|runas)/);
    case "machinectl":
      return has(/ (?:shell|login) /);
    case "nsenter":
      return unixOptions(args, "t target").value("t target") === "1";
    case "docker":
    case "podman":
    case "nerdctl":
      return (
        has(/ (?:run|create) /) &&
        (has(MOUNTS_ROOT) ||
          has(MOUNTS_SYSTEM) ||
          (has(/ --privileged| --cap-add[ =](?:sys_admin|all) /) && has(/ --pid[ =]host /)))
      );
    case "kubectl":
    case "oc":
      return has(/ debug .*nodes?\/.* chroot /);
    case "ansible":
    case "ansible-playbook":
      return args.some((arg) => among(arg, "-b --become")) && !has(/ --(?:syntax-check|check|list-\w+) /);
    case "ssh":
      return has(/ root@(?:localhost|127\.0\.0\.1) /);
    case "setcap":
      return !has(/ -[rv] /);
    case "install":
      return setsId(unixOptions(args, "m mode").value("m mode") ?? "");
    case "visudo":
      return !unixOptions(args, "f").has("c V check");
    case "passwd":
      return has(/ root /) && !args.includes("-S");
    case "chpasswd":
      return /^root:/m.test(command.input ?? "");
    case "usermod":
    case "useradd":
    case "adduser":
    case "addgroup":
    case "pw":
      return has(ADMIN_GROUP) || has(ROOT_ID);
    case "gpasswd":
    case "groupmems":
    case "dseditgroup":
    case "dscl":
    case "sysadminctl":
    case "net":
    case "net1":
      return has(/ -admin |^ user administrator \S/) || (has(ADMIN_GROUP) && has(ADDS_MEMBER));
    case "add-localgroupmember":
    case "add-adgroupmember":
    case "enable-localuser":
      return has(/[ :](?:administrators?|domain admins|s-1-5-32-544) /);
    case "dsenableroot":
      return !args.includes("-d");
    case "psexec":
    case "psexec64":
    case "paexec":
      return has(/ [-/][shu] /);
    case "schtasks":
      return has(/ \/rl highest | \/ru (?:nt authority\\)?system /) && !has(/ \/query /);
    case "register-scheduledtask":
    case "new-scheduledtaskprincipal":
      return has(/ -runl\w*[ :]highest | -user\w*[ :](?:nt authority\\)?system /);
    case "reg":
    case "set-itemproperty":
    case "new-itemproperty":
      return has(/ (?:enablelua|consentpromptbehavioradmin) /) && !has(/^ query /);
    default:
      return false;
  }
}

function grantsRights({ kind, path, content = "", command }: Change, home: string): boolean {
  if (kind === "access") return command?.name === "chmod" && setsId(content);
  const letsRootIn = path === "/root/.ssh/authorized_keys" && home !== "/root";
  return kind === "write" && (letsRootIn || (path.includes("/etc/") && RIGHTS_FILE.test(path)));
}

/** Set-user-id only: set-group-id is how a shared folder is usually made. */
function setsId(mode: string): boolean {
  if (/^0?[4-7][0-7]{3}$/.test(mode)) return true;
  return mode.split(",").some((clause) => {
    const whom = /^([ugoa]*)[+=][rwxXt]*s/.exec(clause)?.[1];
    return whom === "" || /[ua]/.test(whom ?? "");
  });
}
