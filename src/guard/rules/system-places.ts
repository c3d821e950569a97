// What kind of place a path is. Paths are in lower case here.
import { below } from "../../shell/paths.ts";
import { fits, hasWildcard } from "../../shell/wildcard.ts";

const DEVICE =
  /^\/dev\/(?:(?:[shv]|xv)d[a-z*?[\uFDD0]|nvme|mmcblk|r?disk|dm-|md[\d/]|loop|nbd|zd\d|a?da\d|mtd|k?mem$|port$|root$|physicaldrive|harddisk|globalroot|[a-z]:|(?!(?:fd|shm|pts|tcp|udp|mqueue|serial|input|snd|hugepages)\/)[^/]+\/|[*\uFDD0])/;

export function isDevice(path: string): boolean {
  return path.startsWith("/dev/") && DEVICE.test(path) && !/^\/dev\/\uFDD0\w{0,20}(?:tty|null|out|port)/.test(path);
}

const TOP_FOLDERS =
  "bin boot dev etc home lib lib32 lib64 libx32 media mnt nix opt proc root run sbin snap srv sys usr var " +
  "applications library private system users volumes windows programdata";

/** Folders of which every part belongs to the system. */
const SYSTEM_TREE =
  /^\/(?:bin|sbin|boot|etc|lib|lib32|lib64|sys|proc|system|usr\/(?:s?bin|lib|lib32|lib64|libexec|include)|var\/(?:db|lib\/(?:dpkg|rpm|pacman))|[a-z]:\/(?:windows(?!\/temp(?:\/|$))|boot|bootmgr|efi|recovery|[a-z]+\.sys))(?:\/|$)/;
/** Folders that must stay, though what is deep inside them comes and goes. */
const SYSTEM_FOLDER =
  /^\/(?:usr\/(?:share|src|local(?:\/(?:s?bin|lib|share|etc|include|cellar))?)|var\/(?:lib(?:\/[^/]+)?|log|www|spool|mail|cache|run|backups|opt)|opt\/homebrew|nix\/store|(?:home|users|volumes|library)\/[^/]+|[a-z]:(?:\/(?:users(?:\/[^/]+)?|programdata|program files(?: \(x86\))?(?:\/[^/]+)?|progra~\d|program))?|hk[a-z]+:(?:\/[^/]+)?|hklm:\/(?:system|sam|security|software\/(?:microsoft|classes|policies))(?:\/.*)?)$/;
const HOME_FOLDER =
  /^(?:documents|desktop|downloads|pictures|photos|music|movies|videos|library|onedrive|appdata(?:\/(?:local|roaming))?|\.ssh|\.gnupg|\.config|\.local(?:\/share)?)$/;
const VITAL_FILE =
  /^\/(?:etc\/(?:passwd|g?shadow|group|sudoers|fstab|crypttab|hosts|resolv\.conf|inittab|ld\.so\.\w+|ssh\/sshd_config)$|(?:boot|s?bin|lib|lib64|system|usr\/s?bin|[a-z]:\/windows(?!\/temp\/))\/[^\uFDD0]|proc\/(?:sysrq-trigger|kcore)$)/;

/** A file without which the machine does not start, or nobody can log in. */
export function isVitalFile(path: string): boolean {
  return VITAL_FILE.test(withoutPrivate(path));
}

export function isSystemPlace(typed: string): boolean {
  const path = withoutPrivate(typed);
  if (path === "/" || SYSTEM_TREE.test(path) || SYSTEM_FOLDER.test(path)) return true;
  const [, top = "", second, ...deeper] = path.split("/");
  const isTop = (name: string): boolean => TOP_FOLDERS.split(" ").some((folder) => fits(name, folder));
  if (second === undefined || hasWildcard(top)) return deeper.length === 0 && isTop(top);
  if (deeper.length > 0 || !top.endsWith(":") || !hasWildcard(second)) return false;
  return isTop(second) || fits(second, "program files");
}

/** The home folder or one above it. */
export function holdsHome(path: string, home: string): boolean {
  return below(path, home) !== undefined && !isTemporary(path);
}

/** A folder in someone's home that holds their own files or keys. */
export function isPersonalFolder(path: string, home: string): boolean {
  const inside = below(home, path) ?? /^(?:\/root|(?:\/[a-z]:)?\/(?:home|users)\/[^/]+)\/(.*)/s.exec(path)?.[1];
  return HOME_FOLDER.test(inside ?? "");
}

/** Places where deleting files by name is housekeeping. */
export function isSweptByName(folder: string, home: string): boolean {
  return folder === home.toLowerCase() || /^(?:\/[a-z]:)?\/(?:home|users)\/|^\/var\/(?:log|cache|www)/.test(folder);
}

export function isTemporary(path: string): boolean {
  return /^(?:\/private)?(?:\/tmp|\/var\/tmp)$/.test(path);
}

/** On macOS, /etc and /var are links into /private. */
function withoutPrivate(path: string): string {
  return path.replace(/^\/private(?=\/)/, "");
}
