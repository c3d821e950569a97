import { LEADS, SECRET_NAME } from "./leads.ts";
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
    /(?:hooks\.slack\.com\/services|discord(?:app)?\.com\/api\/webhooks|IncomingWebhook)\/[\w/-]+/,
    /(?:bot)?\d{8,12}:AA[\w-]{20,}/,
  ]
    .map(({ source }) => `(?<![A-Za-z\\d])${source}`)
    .join("|"),
  "g",
);

/** One word of a shell, with its quotes and escapes. A quote that a space follows closes a string, and opens none. */
const QUOTED = /"(?!\s)(?:[^"\\\n]|\\.){1,4096}"|\$?'(?!\s)[^'\n]+'|"[\w{][^"]{1,4096}"|'[\w{][^']{1,4096}'/.source;
const VALUE = `(?:${QUOTED})(?:${QUOTED}|\\\\'|\\w)*|${/\\"[^"\n]+\\"|`[^`\s]+`|\\?["']?(?:\\ |[^\s"'`;&|<>)]|&(?=\w))+/.source}`;

/** In `-e "NAME=a b"`, the quote before the name tells where the value ends. */
const QUOTED_SETTING = new RegExp(
  `( (?:-e|--env|--build-arg)[ =](["'])\\w{0,60}?${SECRET_NAME}=)(?!\\$)(?:(?!\\2).)+`,
  "gi",
);
const COOKIES = /(\bcookie: *)[^\n"']+/gi;
/** `-u name:password`. A key may stand as the name, with no password. */
const USER_FLAG =
  /((?<![\w-])(?:-u|--user|--proxy-user)[ =]?)(?:(["']?)[\w-]{8,200}(?=:["']?(?:\s|$))|(["'])([^\s:"']{0,100}:)[^\n"']+|([\w.@+-]{0,100}:)(?!\/\/|\d{1,5}(?:\s|$))[^\s"';|]+)/g;
const URL_USER =
  /(:\/\/)(?:([^\s/:"']{0,200}:)(?!\d+\/)([^\s"']{1,300}?)|[\w.~%-]{16,300})(?=@[^\s/@"']{0,255}(?:[\s/"']|$))/g;
/** The connection string of Go's MySQL driver, which has no scheme. */
const DSN_PASSWORD = /(\w:)[^\s:"']{1,200}(?=@(?:tcp|unix)\()/g;
const LONG_RUN = /[\w+/~-]{20,}={0,2}/g;

/** `$TOKEN`, `$(pass show x)` or `%TOKEN%`: it says where the secret is, not what it is. */
const REFERENCE =
  /^\\?"?(?:\$\(|\$\{(?!\w+:?[-=][^$}])|\$(?:env:)?[A-Za-z_]\w*\\?"?$|%\w+%"?$)|^["']?\[REDACTED\]["']?$/;

/** Hides whatever may be a secret, and keeps the quoting around it, so that a command still parses. */
export function redact(original: string): string {
  // A pattern is compiled when it first runs, which takes far longer than a search for its hints.
  const lowerCase = original.toLowerCase();
  const holds = (hint: string): boolean => lowerCase.includes(hint);
  let text = original;
  if (holds("-----begin")) text = text.replace(PRIVATE_KEY, REDACTED);
  if (holds("://") && holds("@")) text = text.replace(URL_USER, maskedUrlUser);
  if (holds("@") && holds("(")) text = text.replace(DSN_PASSWORD, `$1${REDACTED}`);
  if (holds("cookie:")) text = text.replace(COOKIES, `$1${REDACTED}`);
  if (holds("-u") && holds(":")) text = text.replace(USER_FLAG, `$1$2$3$4$5${REDACTED}`);
  if (holds(" -e ") || holds("--env") || holds("-arg")) text = text.replace(QUOTED_SETTING, `$1${REDACTED}`);
  for (const lead of LEADS) {
    if (lead.hints.some(holds)) text = text.replace(new RegExp(`(${lead.pattern})(${VALUE})`, "gi"), maskedValue);
  }
  return /[\w+-]{14}|[\w+/-]{20}/.test(text) ? text.replace(TOKEN, REDACTED).replace(LONG_RUN, maskedRun) : text;
}

function maskedUrlUser(whole: string, slashes: string, user = "", password = ""): string {
  return REFERENCE.test(password) ? whole : `${slashes}${password === "x-oauth-basic" ? "" : user}${REDACTED}`;
}

function maskedValue(whole: string, lead: string, value: string): string {
  if (REFERENCE.test(value)) return whole;
  const quote = /^\$?(\\?["'`])/.exec(value)?.[1] ?? "";
  return lead + quote + REDACTED + (value.includes(quote, 2) ? quote : "");
}

/** Base64 holds `/`, `-` and `_`, and so does a path. Unless it is random as a whole, each part is judged alone. */
function maskedRun(run: string): string {
  const isRandom = (text: string): boolean => /[A-Z]/.test(text) && /[a-z]/.test(text) && looksRandom(text);
  const changesOfCase = run.match(/[a-z][A-Z\d]|\d[A-Za-z]/g)?.length ?? 0;
  if (changesOfCase >= run.length / 7 && isRandom(run) && !/^~?\/[A-Z]?[a-z]+\//.test(run)) return REDACTED;
  return run.replace(/[A-Za-z\d+]{24,}={0,2}/g, (part) => (isRandom(part) ? REDACTED : part));
}
