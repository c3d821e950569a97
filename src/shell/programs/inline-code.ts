import { type Command, DOWNLOADED, UNKNOWN } from "../form.ts";
import type { Session } from "../session.ts";
import { isUrl } from "./downloaders.ts";
import { type Call, Outline } from "./inline-outline.ts";

const RUNS =
  /^(?:system|popen|Popen|getoutput|getstatusoutput|check_call|check_output|exec(?:File)?(?:Sync)?|exec[lv]p?e?|spawn(?:Sync)?|shell_exec|passthru|execute|run|call|capture[23]e?|qx|script)$/;
const DELETES =
  /^(?:rmtree|remove_tree|remove|removedirs|remove_dir|remove_entry|unlink|rmdir|rm|rm_r|rm_rf|rm_f|rimraf|delete|emptyDir)(?:Sync)?$/;
const MOVES = /^(?:rename|move|mv|replace)(?:Sync)?$/;
const COPIES = /^(?:copy|copy2|copyfile|copyFile|copytree|cp|cp_r|symlink)(?:Sync)?$/;
const WRITES =
  /^(?:writeFile|writeTextFile|appendFile|createWriteStream|outputFile|writeJson|truncate|write_text|write_bytes|file_put_contents|write|touch)(?:Sync)?$/;

const FETCHES =
  /\b(?:urlopen|urlretrieve|requests\b[^\n;]{0,12}\.get|httpx\.get|fetch ?\(|https?\.get|\)\.get ?\(|axios|Net::HTTP|URI[.(]|LWP|HTTP::Tiny|get ?\(? ?"|file_get_contents|open ?\( ?"|curl_exec)/;
const EVALUATES = /(?<![\w.])(?:eval|exec|instance_eval|Function)\b|\bvm\b[^\n;]{0,12}\.run|\.then\(eval\)|\brunpy\b/;

/**
 * Follows a short program in Python, JavaScript, Ruby, Perl or PHP: the commands that it runs and the paths that it
 * changes, where those are written out. The languages are alike enough, at this depth, to share one reading.
 */
export function followInlineCode(command: Command, code: string, session: Session): void {
  session.spend(code.length * 4);
  const outline = new Outline(code, command.name, session.home);
  const { skeleton } = outline;
  if (EVALUATES.test(skeleton)) {
    if (FETCHES.test(skeleton) && outline.strings.some(isUrl)) command.downloads = command.runsDownload = true;
    const readsInput = /stdin|STDIN|<>|readFileSync ?\( ?0|\bgets\b|ARGF|\$_\b|input ?\(/.test(code);
    const readsDownload = outline.strings.some(
      (text) => text.startsWith(DOWNLOADED) || session.contentOf(command, text)?.startsWith(DOWNLOADED),
    );
    if (readsDownload || (readsInput && command.input?.includes(DOWNLOADED))) command.runsDownload = true;
  }
  for (const script of outline.backquoted) runLine([script], command, session);
  for (const call of outline.calls()) {
    session.spend(call.length, 0);
    follow(call, command, code, session);
  }
}

function follow({ name, owner, args, list }: Call, command: Command, code: string, session: Session): void {
  const [first = UNKNOWN, second = UNKNOWN] = args;
  // `Path("x").unlink()` names its path before the dot.
  const path = owner ?? first;
  if (RUNS.test(name) && owner === undefined) runLine(list, command, session);
  else if (DELETES.test(name)) session.change(command, "delete", path, { deep: true });
  else if (/^l?ch(?:mod|own)(?:Sync|_R)?$/.test(name)) {
    session.change(command, "access", owner ?? args.find((arg) => arg !== UNKNOWN) ?? "");
  } else if (MOVES.test(name) || COPIES.test(name)) {
    if (name === "replace" && owner !== undefined) return;
    if (MOVES.test(name)) session.change(command, "delete", path, { deep: true });
    session.change(command, "write", owner === undefined ? second : first);
  } else if (name === "urlretrieve") {
    command.downloads = true;
    session.change(command, "write", second, { content: DOWNLOADED });
  } else if (WRITES.test(name)) session.change(command, "write", path, { content: UNKNOWN + code });
  else if (/^(?:open|openSync|fopen)$/.test(name)) {
    const mode = args.findIndex((arg) => /^(?:[wax][bt+]{0,2}|r\+b?|>>?)$/.test(arg));
    const perlTarget = second.startsWith(">") ? second.replace(/^>+ ?/, "") || args[2] : undefined;
    if (mode >= 0 || perlTarget) session.change(command, "write", perlTarget ?? path, { content: UNKNOWN + code });
  }
}

function runLine(words: string[], command: Command, session: Session): void {
  const [first, ...rest] = words;
  if (first === undefined) return;
  session.isolated(() => {
    if (rest.length === 0 || /\s/.test(first)) session.interpret(first, "bash");
    else session.start("bash", words, { input: command.input });
  });
}
