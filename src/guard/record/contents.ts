const CONTENT = "[CONTENT]";

/** A longer command must be carrying data of some kind. */
const LONGEST_WITHOUT_CONTENTS = 100_000;

const HEREDOC = /(?<!<)<<(?!<)(-?)[ \t]*((?:\\?"[^"]*"|'[^']*'|[^\s;&|<>()"'])+)/g;
const POWERSHELL_HERE_STRING = /@(["'])\r?\n[\s\S]*?(?:\n\1@|$)/g;

/** An open quote runs to the end, so that no text is scanned twice. */
const QUOTED = /"(?:[^"\\]+|\\[\s\S])*"?|\$'(?:[^'\\]+|\\[\s\S])*'?|'[^']*'?/.source;
const BASH_HERE_STRING = new RegExp(`(<<<[ \\t]*)(?:${QUOTED}|\\\\[\\s\\S]|[^\\s;&|<>()"'])+`, "g");
const PRINTED = new RegExp(`\\b(echo|printf|write-output)[ \\t](?:${QUOTED}|\\\\[\\s\\S]|[^\\n;&|<>"']+)+`, "gi");

const POWERSHELL_QUOTED = /"(?:[^"`]+|`[\s\S]|"")*"?|'(?:[^']+|'')*'?/.source;
const POWERSHELL_STATEMENT = new RegExp(`(?:${POWERSHELL_QUOTED}|[|\`,] *\\r?\\n|[^;\\n"'])+`, "g");
const BEFORE_A_PATH = /(?:path|-content|out-file|new-item|>|::\w{1,20}\() {0,8}/.source;
const POWERSHELL_VALUE = new RegExp(`(${BEFORE_A_PATH})?(?:${POWERSHELL_QUOTED})|(?<=-value )[^\\s;|"'(]+`, "gi");
/** A statement that is a string, or that puts one in a variable. */
const POWERSHELL_YIELDS_TEXT = /^\s*(?:\$\w+ *= *)?(?:@?\()?["'][^$]/;

const WRITES_A_FILE = /(?<![2=>-])>>?(?![>&=]| *(?:\/dev\/null|\$null|nul\b))|\b(?:tee|sponge)\b|\bof=/i;
const POWERSHELL_WRITES = /\b(?:(?:set|add)-content|out-file|new-item|(?:write|append)all\w+)\b/i;

/**
 * A command without the text that it would put into files. This works on the text and not on a parse, so that it
 * holds for a command with a syntax error and for one inside `sh -c`. When in doubt it leaves out more.
 */
export function withoutContents(command: string): string {
  let text = command.includes("<<") ? withoutHeredocs(command) : command;
  if (text.includes("@")) text = text.replace(POWERSHELL_HERE_STRING, `'${CONTENT}'`);
  if (text.length > LONGEST_WITHOUT_CONTENTS) return `${/^[\w./-]{0,40}/.exec(text)?.[0]} ${CONTENT}`;
  if (text.includes("<<<")) text = text.replace(BASH_HERE_STRING, `$1${CONTENT}`);
  if (!WRITES_A_FILE.test(text) && !POWERSHELL_WRITES.test(text)) return text;
  return text.replace(PRINTED, `$1 ${CONTENT} `).replace(POWERSHELL_STATEMENT, withoutStrings);
}

function withoutStrings(statement: string): string {
  if (!POWERSHELL_WRITES.test(statement) && !POWERSHELL_YIELDS_TEXT.test(statement)) return statement;
  return statement.replace(POWERSHELL_VALUE, (whole, beforePath) => (beforePath ? whole : `'${CONTENT}'`));
}

function withoutHeredocs(command: string): string {
  const kept: string[] = [];
  let open: { delimiter: string; indented: boolean }[] = [];
  let closed = 0;
  let isContinued = false;
  for (const line of command.split("\n")) {
    const heredoc = isContinued ? undefined : open[closed];
    if (heredoc === undefined) {
      if (!isContinued) [open, closed] = [[], 0];
      for (const [, dash, word = ""] of line.matchAll(HEREDOC))
        open.push({ delimiter: word.replace(/["'\\]/g, ""), indented: dash === "-" });
      isContinued = line.endsWith("\\");
      kept.push(line);
    } else if ((heredoc.indented ? line.replace(/^\t+/, "") : line).replace(/\r$/, "") === heredoc.delimiter) {
      closed++;
      kept.push(line);
    } else if (kept.at(-1) !== CONTENT) kept.push(CONTENT);
  }
  return kept.join("\n");
}
