import { type Command, DOWNLOADED } from "../form.ts";
import { among, splitAt } from "../options.ts";
import type { Session } from "../session.ts";

const COMPILERS = "cc c++ gcc g++ clang clang++ tcc rustc go swiftc ghc nvcc gfortran";
const SOURCE_FILE = /\.(?:c|cc|cpp|rs|go|swift|hs|cu|f90)$/;

const OUTPUT_OPTION = /^--?(?:o|out(?:put)?(?:-?(?:file|path|dev))?)$/i;
/** Their `-o` chooses how to show the files that follow. */
const VIEWERS = "nm od hexdump otool size strings lsof objdump readelf ag ack zgrep fgrep less";

/** Nearly every program names the file that it writes with `-o` or `--output`, so no table of them is needed. */
export function noteOutputs(command: Command, session: Session): void {
  const { name, args, input } = command;
  const compiles = among(name, COMPILERS);
  const sources = compiles ? args.filter((arg) => SOURCE_FILE.test(arg)) : [];
  const isForeign =
    compiles && (input?.startsWith(DOWNLOADED) || sources.some((path) => session.files.isDownloaded(command, path)));
  const outputs = args.flatMap((arg, at) => {
    if (!arg.startsWith("-o") && !arg.startsWith("--o")) return [];
    const [option, value = args[at + 1] ?? ""] = splitAt(arg, "=");
    // `-o json` and `-o key=/a/b` name no file.
    const isPath = compiles || (/[/\\]|\.\w{1,5}$/.test(value) && !/^-|[={]/.test(value));
    return OUTPUT_OPTION.test(option) && isPath && !among(name, VIEWERS) ? value : [];
  });
  const unnamed =
    isForeign && outputs.length === 0 ? ["a.out", ...sources.map((path) => path.replace(SOURCE_FILE, ""))] : [];
  session.files.changeAll(command, "write", [...outputs, ...unnamed], isForeign ? { content: DOWNLOADED } : {});
}
