/** Any of these is an error in PowerShell, or means nothing there. */
const BASH_SIGNS = [
  /[;\n] ?(?:then|do|fi|done)\b/,
  /(?:^|[;&\n] ?)\w{1,64}(?:=|\(\) ?\{)/,
  /\$\{\w{1,64}(?::[-?+=]|[#%/])/,
  / \{\} (?:\\;|\+)/,
  /\b(?:rm -(?:rf|fr)|rsync|xargs|find \.) /,
];

/** A cmdlet, a usual alias, its variables, a .NET call, or a path with backslashes. */
const POWERSHELL_SIGN =
  /\b[A-Z][a-z]{1,12}-[A-Z][a-z]|\b(?:iex|irm|iwr|gci|ri|del|rd|[a-z]{1,12}-(?:item|content|process|expression)) |\$env:|\]::|[\w.:]\\[\w.*]{2}/;

/**
 * Whether only bash could be meant, for a terminal that does not say which shell it runs. Read as PowerShell, such
 * text gives false alarms: there, `"$dir"/*` is two paths, and the second is the root.
 */
export function isPlainlyBash(text: string): boolean {
  return BASH_SIGNS.some((sign) => sign.test(text)) && !POWERSHELL_SIGN.test(text);
}
