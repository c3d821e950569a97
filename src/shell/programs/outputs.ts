import { type Command, DOWNLOADED } from "../form.ts";
import { among, splitAt } from "../options.ts";
import { baseName, isRunnable } from "../paths.ts";
import type { Session } from "../session.ts";
import { takesText } from "./unknown.ts";

const COMPILERS = "cc c++ gcc g++ clang clang++ tcc rustc go swiftc ghc nvcc gfortran";
const SOURCE_FILE = /\.(?:c|cc|cpp|rs|go|swift|hs|cu|f90)$/;

const OUTPUT_OPTION = /^--?(?:o|out(?:put)?(?:-?(?:file|path|dev))?)$/i;
/** Their `-o` chooses how to show the files that follow. */
const VIEWERS = "nm od hexdump otool size lsof objdump readelf cmp column";

/** The files that a program which is not modelled writes, as far as the conventions of command lines tell. */
export function noteOutputs(command: Command, session: Session): void {
  if (among(command.name, COMPILERS)) noteCompiled(command, session);
  else if (soundsLikeDownload(command)) noteFetched(command, session);
  else session.files.changeAll(command, "write", namedOutputs(command).filter(looksLikePath));
}

/** Nearly every program names the file that it writes with `-o` or `--output`, so no table of them is needed. */
function namedOutputs({ name, args, input }: Command): string[] {
  if (!args.some((arg) => arg.startsWith("-o") || arg.startsWith("--o")) || takesText(name) || among(name, VIEWERS))
    return [];
  // With nothing else to work on, as in `getfacl -o file`, `-o` is a switch and the file is read.
  const hasSource = input !== undefined || args.filter((arg) => !arg.startsWith("-")).length > 1;
  return args.flatMap((arg, at) => {
    const [option, value = args[at + 1] ?? ""] = splitAt(arg, "=");
    return OUTPUT_OPTION.test(option) && option !== "-O" && (hasSource || arg !== "-o") ? value : [];
  });
}

/** `-o json` and `-o key=/a/b` name no file. */
function looksLikePath(value: string): boolean {
  return /[/\\]|\.\w{1,5}$/.test(value) && !/^-|[={]/.test(value);
}

/** As in `svn cat https://example.com/a` and `glab api projects/1`. */
export function printsDownload({ name, args: [verb = "", ...rest] }: Command): boolean {
  return among(verb, "api cat") && rest.some((arg) => arg.includes(verb === "api" ? "/" : "://")) && !takesText(name);
}

/** What is built from a download is as foreign as its source. */
function noteCompiled(command: Command, session: Session): void {
  const { files } = session;
  const sources = command.args.filter((arg) => SOURCE_FILE.test(arg));
  const outputs = namedOutputs(command);
  const isForeign = command.input?.startsWith(DOWNLOADED) || sources.some((path) => files.isDownloaded(command, path));
  if (isForeign && outputs.length === 0) outputs.push("a.out", ...sources.map((path) => path.replace(SOURCE_FILE, "")));
  files.changeAll(command, "write", outputs, isForeign ? { content: DOWNLOADED } : {});
}

/** As in `az storage blob download` and `s3cmd get s3://a/b`. */
function soundsLikeDownload({ name, args }: Command): boolean {
  const verbs = args.slice(0, 4);
  const copies = verbs.some((word) => among(word, "get cp copy fetch")) && args.some((arg) => arg.includes("://"));
  const saves = verbs.includes("get") && args.includes("--file");
  return (copies || saves || verbs.some((word) => word.startsWith("download"))) && !takesText(name);
}

/** Which word is the target is not known, so each that names a program counts, unless it stands before an address. */
function noteFetched(command: Command, session: Session): void {
  const { args } = command;
  const words = args.slice(
    Math.max(
      0,
      args.findIndex((arg) => arg.includes("://")),
    ),
  );
  const programs = words
    .filter((word) => isRunnable(word) || word.endsWith(".exe"))
    .map((word) => (word.includes("://") ? baseName(word) : word));
  const paths = [...namedOutputs(command).filter(looksLikePath), ...programs];
  if (paths.length > 0) command.downloads = true;
  session.files.changeAll(command, "write", paths, { content: DOWNLOADED });
}
