export const REDACTED = "[REDACTED]";

/** Whether the text holds a hint, in any letter case. Asking takes far less time than compiling a pattern. */
export type Holds = (hint: string) => boolean;

/** A quote that a space follows closes a string, and opens none. */
const QUOTED = /"(?!\s)(?:[^"\\\n]|\\.){1,4096}"|\$?'(?!\s)[^'\n]+'|"[\w{][^"]{1,4096}"|'[\w{][^']{1,4096}'/.source;
/** A string inside another, as bash and PowerShell escape it, or code in Markdown. */
const INNER = /\\"[^"\n]+\\"|`"[^"\n]+`"|`[^`\s]+`/.source;
const BARE = /\\?["']?(?:\\ |\\(?!")|[^\s"'`;&|<>)\\]|&(?=\w))+/.source;

/** One word of a shell, with its quotes and escapes. */
export const VALUE = `(?:${QUOTED})(?:${QUOTED}|\\\\'|\\w)*|${INNER}|${BARE}`;

/** Between two words of a command, which may go on in the next line. */
export const GAP = /(?:[ \t]|[\\`]\r?\n){1,40}/.source;

/** In a search or a commit message, the words before this run nothing. */
export const NO_MERE_MENTION = /(?<!(?:^|[\n;&|(]) {0,8}(?:git|grep|rg) [^\n;&|(]{1,200})/.source;

/** `$TOKEN`, `$(pass show x)` or `%TOKEN%`. */
const REFERENCE = /^\\?"?(?:\$\(|\$\{(?!\w+:?[-=][^$}])|\$(?:env:)?[A-Za-z_]\w*\\?"?$|%\w+%"?$)/;
const PATH = /^["']?(?:(?:\.\.?|~|(?<!')\$\w+)[/\\]|[A-Z]:\\|\/[a-z]{2,10}(?:\/[\w./-]*)?["']?$)/;
/** With more dots and no folder, as in `my.secret.key`, it is as likely a made-up secret. */
const FILE_NAME =
  /^["']?(?:@[\w./-]+|[\w./-]*\/[\w.-]+|[\w-]+)\.(?:json|ya?ml|txt|pem|key|crt|pub|env|log|tfstate)["']?$/;

/** Whether a value says where a secret is, not what it is. A replay needs such values to resolve paths. */
export function pointsElsewhere(value: string): boolean {
  return REFERENCE.test(value) || PATH.test(value) || FILE_NAME.test(value);
}

/** Keeps the quotes, so that the command still parses. */
export function masked(value: string): string {
  if (pointsElsewhere(value)) return value;
  const quote = /^\$?([\\`]?["']|`)/.exec(value)?.[1] ?? "";
  return quote + REDACTED + (value.includes(quote, 2) ? quote : "");
}

export function sources(patterns: (RegExp | string)[]): string[] {
  return patterns.map((pattern) => (typeof pattern === "string" ? pattern : pattern.source));
}
