// What stands just before a secret that has no form of its own. Each repetition is bounded or consumes what it scans,
// which keeps the time linear.

interface Lead {
  /** A text that holds none of these, in lower case, cannot match. */
  hints: string[];
  /** A pattern's source, with no capturing group. */
  pattern: string;
}

function lead(hints: string, ...parts: (RegExp | string)[]): Lead {
  const sources = parts.map((part) => (typeof part === "string" ? part : part.source));
  return { hints: hints.split(","), pattern: sources.join("") };
}

/** Between two words of a command, which may go on in the next line. */
const GAP = /(?:[ \t]|[\\`]\r?\n){1,40}/.source;
const LATER_IN_COMMAND = /(?:[^\n;&|]|(?<=[\\`]\r?)\n){0,300}?[ \t]/.source;
const NO_FLAG = "(?!-)";

const SECRET_WORD =
  /(?:pass(?:word|wd|phrase|code)|secret|token(?!iz)|credential|cookie|(?:api|access)_?key|(?:keys?|(?<!by|com)pass|pwd|auth|creds|salt|jwt|signature|(?<![a-z])(?:pat|pw|pin|sig|dsn))(?![a-z]))/
    .source;
export const SECRET_NAME = `${SECRET_WORD}${/[\w.-]{0,40}(?<!(?<!pro)file|path|dir|name|stdin|sock|method|type|mode|max.tokens|recv-keys)/.source}`;
const NAME_HINTS = "pass,secret,token,cred,cookie,key,pw,auth,sig,pat,pin,dsn,salt,jwt";
/** A shell's complaint about a variable, a task's name such as `key:generate`, a tuple or a switch. */
const NO_SECRET =
  /(?!\(["']|unbound variable|command not found|parameter n|permission denied|no such file|(?<= (?:key|auth|token|secrets?):)[a-z]+(?:\s|$)|(?:true|false|yes|no|null)(?![^\s"',;}]))/;
/** Six or more characters with a letter and a digit among them, which is no path, flag or file name. */
const PASSWORD_LIKE =
  /(?=["'`]?(?![-./~])(?=[^\s"'`/]{0,60}\d)(?=\d{0,60}[^\s\d])[^\s"'`/]{6})(?!\S{1,60}\.[a-z]{2,4}\b)/;

/** Programs, and the flag or word after which each takes a secret. */
const PROGRAMS: [names: string, flag: string][] = [
  ["mysql,mariadb,7z", "-p"],
  [
    "sshpass,login,mongo,sqlcmd,bcp,zip,twine,cypher-shell,useradd,usermod,mosquitto,unlock-keychain,signtool",
    `(?:-p(?:${GAP})?|/p${GAP})${NO_FLAG}`,
  ],
  ["redis-cli", `(?:-a|auth)${GAP}`],
  ["ldap,-password", `-w${GAP}${NO_FLAG}`],
  ["openssl,nuget", `-k${GAP}`],
  ["ssh-keygen", `-[np]${GAP}${NO_FLAG}`],
  ["secret,put-parameter", `(?:(?:-b|--body|--value)(?:=|${GAP})|--from-literal[= ][\\w.-]{1,80}=)`],
  ["vault kv,vault write", "[\\w.-]{1,80}="],
  ["sqlplus", "\\w{1,60}/"],
  ["smbclient,rpcclient", "-u ?[^\\s%]{1,80}%"],
  ["curl", `(?:-b${GAP}(?=["']?\\w{1,60}=)|(?:-[a-z]{0,8}u|--cert|-e)(?:${GAP})?(?!https?:)["']?[^\\s:"']{1,100}:)`],
];

const ASSIGNS = /\\?["']?[\]}]?[ \t]{0,8}(?:=>|:=|=(?!=)|:(?![:/*]))[ \t]{0,8}/.source;
const INTO_LIST_OR_NEXT_LINE = /(?:(?:\[|\r?\n)\s{0,20}(?=\\?"))?/.source;
const AUTH_SCHEME = /(?:\\?["']?[a-z-]{3,20} +(?:\w{1,20}=(?=\\?["']))?)?/;
const A_STRING = /(?=\\?["'])/;

export const LEADS: Lead[] = [
  lead("authorization", "authorization", ASSIGNS, AUTH_SCHEME),
  lead("bearer", /\bbearer +(?=[\w.~+/-]{6})/),
  // NAME=value and "name": "value"
  lead(NAME_HINTS, SECRET_NAME, ASSIGNS, INTO_LIST_OR_NEXT_LINE, NO_SECRET),
  // --name value and set name value
  lead(
    NAME_HINTS,
    /(?:(?<![\w-])--?|\b(?:set|setx|setenv|config) +(?:-{1,2}\w{1,10} +)?["']?)[\w./:-]{0,60}?/,
    `${SECRET_NAME}["']?${GAP}${NO_FLAG}`,
    NO_SECRET,
  ),
  // "my password is value"
  lead(NAME_HINTS, SECRET_WORD, /[*:]{0,3}\s{1,8}(?:(?:is|was|to):? +)?/, PASSWORD_LIKE),
  lead(" is ", /\bpass(?:word|phrase) is +(?=["'`])/),
  lead("</", SECRET_NAME, />(?=[^<\n]{1,200}<\/)/, NO_SECRET),
  lead('"value', SECRET_NAME, /\\?",\s{0,20}\\?"value\\?": ?/, A_STRING),
  lead("code=,appid=", /[?&](?:code|appid)=/),

  // The second argument of a call.
  lead(`(",('`, /\(["'][\w-]{0,60}?/, SECRET_NAME, /["'], {0,8}/, A_STRING),
  lead("auth=(,login(,credential(", /(?:auth=|login|credential)\(\\?["'][^"']{0,100}["'], {0,8}/, A_STRING),

  // SQL
  lead("password", /\b(?:with password +|password +(?='))/),
  lead("identified", /\bidentified(?: with \w{1,40})? by +/),

  ...PROGRAMS.map(([names, flag]) => lead(names, `(?:${names.replaceAll(",", "|")})`, LATER_IN_COMMAND, flag)),
  lead(" -a ", /\b(?:https?|xh) -a ["']?[^\s:"']{1,100}:/),
  lead("vault login,cargo login", /(?:vault|cargo) login +/, NO_FLAG),
  lead("net use,add_user", /\b(?:net user +|add_user +|net use .{1,200}? \/user:)\S{1,80} +(?![-/])/),
  lead("htpasswd", /htpasswd +-\w{0,6}b\w{0,6}(?: +\S{1,200}){2} +/),
  lead("securestring", /ConvertTo-SecureString(?: +-(?:String|AsPlainText|Force)){0,3} +/, NO_FLAG),

  // Piped into a program that wants one.
  lead("securestring", /(?<![\w"'])(?=(?:'[^'\n]{1,200}'|"[^"\n]{1,200}") *\| *ConvertTo-SecureString)/),
  lead(
    "-stdin,token,sudo,passwd,secret",
    /\b(?:echo|printf)(?: +(?:-n|["']?%s(?:\\n)?["']?))? +/,
    /(?=[^\n|]{1,200}\|[^\n|]{0,200}?(?:-stdin|--with-token|sudo -S|passwd|secret (?:set|put|create)))/,
  ),
];
