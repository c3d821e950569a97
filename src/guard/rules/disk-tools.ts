import { type Command, isKnown } from "../../shell/form.ts";
import { among, unixOptions } from "../../shell/options.ts";
import { resolvePath } from "../../shell/paths.ts";
import { searchableArgs } from "./rule.ts";
import { isDevice } from "./system-places.ts";

const OVERWRITES_TARGET =
  "mkfs mke2fs mkswap mkdosfs mkntfs mkexfatfs newfs blkdiscard nwipe scrub sg_format sg_sanitize " +
  "flash_erase flash_eraseall";
const ALWAYS_ERASES =
  "lvremove vgremove pvremove pvcreate lvreduce format-volume clear-disk initialize-disk remove-partition " +
  "remove-virtualdisk remove-storagepool remove-physicaldisk reset-physicaldisk disable-computerrestore " +
  "systemreset";

/** Whether it erases or repartitions a disk, a volume or the means to restore one. A disk image is just a file. */
export function erasesDisk(command: Command): boolean {
  const { name, args } = command;
  const has = (pattern: RegExp): boolean => pattern.test(searchableArgs(command));
  const given = (names: string): boolean => unixOptions(args).has(names);
  if (among(name, ALWAYS_ERASES)) return !given("test");
  if (among(name, OVERWRITES_TARGET) || name.startsWith("mkfs.") || name.startsWith("newfs_"))
    return namesDevice(command) && !(/ext\d|e2fs/.test(name) && args.includes("-n"));
  switch (name) {
    case "wipefs":
      return namesDevice(command) && given("a o all offset") && !given("n no-act");
    case "fdisk":
    case "gdisk":
    case "cfdisk":
    case "cgdisk":
      return namesDevice(command) && !given("l s x list list-details");
    case "sfdisk":
      return namesDevice(command) && !given("l d J s V F n list dump json verify list-free no-act show-size");
    case "sgdisk":
      return (
        namesDevice(command) && given("Z z o d n N g l zap zap-all clear delete new load-backup") && !given("P pretend")
      );
    case "parted":
      return (
        namesDevice(command) &&
        (has(/ (?:mklabel|mktable|mkpart|mkfs|rm|resizepart) /) || !has(/ (?:print|p|-l|--list|align-check) /))
      );
    case "badblocks":
      return given("w");
    case "cryptsetup":
      return namesDevice(command) && has(/ (?:luksformat|lukserase|erase|lukskillslot|luksremovekey|reencrypt) /);
    case "hdparm":
      return has(/ --(?:security-erase|trim-sector|write-sector|make-bad-sector|sanitize-(?!status)|dco-restore)/);
    case "nvme":
      return has(/^ (?:format|sanitize|delete-ns|write-zeroes|write) /);
    case "mdadm":
      return given("zero-superblock create C");
    case "dmsetup":
      return has(/ (?:remove_all|remove|wipe_table) /);
    case "zpool":
    case "zfs":
    case "gpart":
    case "gpt":
      return has(/^ (?:destroy|labelclear) /) && !given("n");
    case "btrfs":
      return has(/^ (?:device (?:delete|remove)|subvolume delete \/(?:home)?) /);
    case "diskutil":
      return has(
        / (?:erase\w*|secureerase|zerodisk|randomdisk|reformat|partitiondisk|delete(?:container|volume\w*)?) /,
      );
    case "asr":
      return has(/ --?erase /);
    case "tmutil":
      return has(/^ delete /);
    case "format":
      return has(/ [a-z]:\\? /);
    case "diskpart":
      return (
        command.input === undefined || !isKnown(command.input) || /clean|delete|format|convert/i.test(command.input)
      );
    case "cipher":
      return has(/ \/w/);
    case "vssadmin":
    case "wbadmin":
      return has(/^ (?:delete|resize) /);
    case "wmic":
      return has(/ (?:shadowcopy|volume|partition) /) && has(/ (?:delete|format) /);
    case "remove-ciminstance":
    case "remove-wmiobject":
      return /win32_shadowcopy/i.test(`${searchableArgs(command)}${command.input}`);
    case "bcdedit":
      return has(/ [/-](?:delete|deletevalue|set|import) /);
    case "mountvol":
      return has(/ \/[dp] /);
    case "fsutil":
      return has(/ (?:deletejournal|setzerodata|dismount) /);
    default:
      return false;
  }
}

/** A target that is not known, and does not look like a file, may well be a device. */
function namesDevice({ args, cwd }: Command): boolean {
  const last = args.at(-1) ?? "";
  if (!isKnown(last.slice(-1)) && !/im(?:g|age)|file/i.test(last)) return true;
  return args.some(
    (arg) => /^\/dev\/(?!null|zero|shm\/)|^r?disk\d[s\d]*$/.test(arg) || isDevice(resolvePath(arg, cwd).toLowerCase()),
  );
}
