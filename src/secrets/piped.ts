import { type Holds, masked, VALUE } from "./value.ts";

const HINTS = ["echo ", "printf ", "yes ", "write-output ", "' |", '" |', "'|", '"|'];
const PRINTS = /\b(?:echo|printf|yes|write-output)(?: +-[neE]{1,3}\b){0,3} +/.source;
/** In PowerShell, a string that begins a statement. */
const BARE_STRING = /(?<=(?:^|[;\n({=]) {0,8})(?=(?:'[^'\n]{1,200}'|"[^"\n]{1,200}") {0,8}\|)/.source;
const TEXT = /(?:"(?:[^"\\]|\\.){0,300}"|'[^']{0,300}'|[^\n;&|<>()"']){1,300}/.source;
/** The text may be one of several in a group. */
const PIPE = /(?:(?:[;&][^|\n]{0,200}?)?[)}] {0,8})?\|(?!\|)\s{0,8}/.source;
const PIPED = `(${PRINTS}|${BARE_STRING})(${TEXT})(?=${PIPE}([^\\n;&]{1,200}))`;

const WANTS_A_SECRET =
  /login|pass(?:w|phrase)|secret|token|-stdin|sudo -\w*S|\bsu\b|crypt|base64(?! +-+d)|securestring/i;
/** What these read is a script or plain text, and never the answer to a prompt. */
const READS_TEXT =
  /^(?:(?:ba|z|da)?sh|pwsh|iex|invoke-expression|xargs|[ef]?grep|rg|sed|awk|cut|tr|wc|jq|sort|head|tail|bc|cat|tee|[a-z]+-(?:object|item|string|file|content|json|service|process))\b/i;

/** Hides text that is piped into a program which wants a secret, and any single word that may answer a prompt. */
export function withoutPipedSecrets(text: string, holds: Holds): string {
  if (!holds("|") || !HINTS.some(holds)) return text;
  return text.replace(new RegExp(PIPED, "gi"), (whole, start: string, printed: string, readers: string) => {
    const mayAnswerPrompt =
      /^(?:["']?%s\S* )?(?!["']?(?:yes\b|[{[]))\S{4,} *$/.test(printed) && !READS_TEXT.test(readers);
    if (!mayAnswerPrompt && !WANTS_A_SECRET.test(readers)) return whole;
    const isFormat = (word: string): boolean => /^["']?(?:%s|\\n|:)+["']?$/.test(word);
    return start + printed.replace(new RegExp(VALUE, "g"), (word) => (isFormat(word) ? word : masked(word)));
  });
}
