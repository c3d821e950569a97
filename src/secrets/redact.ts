import { looksRandom } from "./randomness.ts";

export const REDACTED = "[REDACTED]";

// Each repetition below is either bounded or consumes what it scans, which keeps the time linear.

const PRIVATE_KEY = /-----BEGIN [A-Z\d ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----[\s\S]*?(?:-----END [A-Z\d ]{0,50}-----|$)/g;

/** Looser than detection: a token that was cut short or mistyped is hidden too. */
const TOKEN = new RegExp(
  [
    /(?:gh[pousr]|github_pat|dckr_pat|lin_api|gl(?:c|sa)|shp(?:pa|ca|at|ss)|figd|do[opr]_v1|whsec)_[\w+/=-]{16,}/,
    /(?:npm|hf|gsk|ntn|ops|vc[piark])_[A-Za-z\d]{20}[\w+/=-]*/,
    /(?:gl(?:pat|rt|dt|ptt)|xox[a-z]|xapp|GOCSPX|AGE-SECRET-KEY|sk-(?:ant|proj|svcacct|admin|or))-[\w.-]{10,}/,
    /(?:[sr]k_(?:live|test)_|sk-|xai-|dapi|pypi-)[A-Za-z\d]{16}[\w-]*/,
    /(?:AIza|ya29\.|hv[sbr]\.|SG\.|eyJ)[\w-]{16}[\w.-]*/,
    /(?:AKIA|ASIA)[A-Z\d]{16}/,
    /(?:hooks\.slack\.com\/services|discord(?:app)?\.com\/api\/webhooks)\/[\w/-]+/,
  ]
    .map(({ source }) => `(?<![A-Za-z\\d])${source}`)
    .join("|"),
  "g",
);

const SECRET_NAME =
  /(?:pass(?:word|wd|phrase)|secret|token|credential|cookie|(?:key|pass|pwd|auth|signature|(?<![a-z])(?:pat|pw|sig|dsn))(?![a-z]))[\w.-]{0,40}(?<!file|path|dir|name|stdin|sock|method|type|mode)/
    .source;
const NAME_HINTS = "pass secret token credential cookie key pw auth sig pat dsn";
/** A shell's complaint about a variable, or a task's name such as `key:generate`. */
const NO_SECRET = /(?!unbound variable|command not found|parameter n|(?<= (?:key|auth|token|secrets?):)[a-z]+(?:\s|$))/
  .source;

/** What stands just before a secret value, and hints: a text that holds none of them cannot match. */
const LEADS: [hints: string, lead: string][] = [
  [
    "authorization",
    /authorization\\?["']?\]?[ \t]{0,8}[:=][ \t]{0,8}(?:\\?["']?(?:basic|bearer|token|digest|negotiate|ntlm|bot|api-?key) +)?/
      .source,
  ],
  ["bearer", /\bbearer +(?=[\w.~+/-]{6})/.source],
  [NAME_HINTS, `${SECRET_NAME}\\\\?["']?\\]?[ \\t]{0,8}(?:=>|:=|=(?!=)|:(?![:/]))[ \\t]{0,8}${NO_SECRET}`],
  [
    NAME_HINTS,
    `(?:(?<![\\w-])--?|\\b(?:set|setx|config) +(?:-{1,2}\\w{1,10} +)?)[\\w./:-]{0,60}?${SECRET_NAME} +(?!-)`,
  ],
  [`(" ('`, `(?:env\\w{0,20}|header)\\(["']\\w{0,60}?${SECRET_NAME}["'], {0,8}`],
  ["mysql mariadb 7z", /\b(?:mysql\w{0,5}|mariadb|7za?)\b[^\n;&|]{0,200}? -p/.source],
  [
    "sshpass login mongo sqlcmd zip",
    /\b(?:sshpass|login|mongo\w{0,7}|sqlcmd|zip|unzip)\b[^\n;&|]{0,200}? -p ?(?!-)/.source,
  ],
  ["redis-cli", /\bredis-cli\b[^\n;&|]{0,200}? -a +/.source],
  ["secret", /\bsecret set\b[^\n;&|]{0,200}? (?:-b|--body)[ =]/.source],
  [
    "securestring identified password",
    /\b(?:ConvertTo-SecureString(?: +-(?:String|AsPlainText|Force)){0,3}|identified by|with password) +(?!-)/.source,
  ],
  [
    "-stdin token sudo passwd secret",
    /\b(?:echo|printf)(?: +(?:-n|["']?%s(?:\\n)?["']?))? +(?=[^\n|]{1,200}\|[^\n|]{0,200}?(?:-stdin|--with-token|sudo -S|passwd|secret set))/
      .source,
  ],
];
const VALUE = /"(?!\s)(?:[^"\\\n]|\\.){1,4096}"|'(?!\s)[^'\n]+'|\\"[^"\n]+\\"|\\?["']?(?:[^\s"'`;&|<>)]+|&(?=\w))+/
  .source;

const COOKIES = /(\bcookie: *)[^\n"']+/gi;
const USER_FLAG =
  /((?<![\w-])(?:-u|--user|--proxy-user)[ =]?)(?:(["'])([^\s:"']{0,100}:)[^\n"']+|([\w.@+-]{0,100}:)(?!\/\/|\d{1,5}(?:\s|$))[^\s"';|]+)/g;
const URL_USER =
  /(:\/\/)(?:([^\s/:"']{0,200}:)(?!\d+\/)([^\s"']{1,300}?)|[\w.~%-]{16,300})(?=@[^\s/@"']{0,255}(?:[\s/"']|$))/g;
const LONG_RUN = /[A-Za-z\d+]{24,}={0,2}/g;

/** `$TOKEN`, `$(pass show x)` or `%TOKEN%`: it says where the secret is, not what it is. */
const REFERENCE = /^\\?"?(?:\$[({]|\$(?:env:)?[A-Za-z_]\w*\\?"?$|%\w+%"?$)|^["']?\[REDACTED\]["']?$/;

/** Hides whatever may be a secret, and keeps the quoting around it, so that a command still parses. */
export function redact(original: string): string {
  // A pattern is compiled when it first runs, which takes far longer than a search for its hints.
  const lowerCase = original.toLowerCase();
  const holds = (hints: string): boolean => hints.split(" ").some((hint) => lowerCase.includes(hint));
  let text = original;
  if (holds("-----begin")) text = text.replace(PRIVATE_KEY, REDACTED);
  if (holds("://") && holds("@")) text = text.replace(URL_USER, maskedUrlUser);
  if (holds("cookie:")) text = text.replace(COOKIES, `$1${REDACTED}`);
  for (const [hints, lead] of LEADS) {
    if (holds(hints)) text = text.replace(new RegExp(`(${lead})(${VALUE})`, "gi"), maskedValue);
  }
  if (holds("-u") && holds(":")) text = text.replace(USER_FLAG, `$1$2$3$4${REDACTED}`);
  if (!/[\w+-]{14}/.test(text)) return text;
  return text
    .replace(TOKEN, REDACTED)
    .replace(LONG_RUN, (run) => (/[A-Z]/.test(run) && /[a-z]/.test(run) && looksRandom(run) ? REDACTED : run));
}

function maskedUrlUser(whole: string, slashes: string, user = "", password = ""): string {
  return REFERENCE.test(password) ? whole : `${slashes}${password === "x-oauth-basic" ? "" : user}${REDACTED}`;
}

function maskedValue(whole: string, lead: string, value: string): string {
  if (REFERENCE.test(value)) return whole;
  const quote = /^\\?["']/.exec(value)?.[0] ?? "";
  return lead + quote + REDACTED + (value.endsWith(quote) ? quote : "");
}
