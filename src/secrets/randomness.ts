/** Whether a machine, not a person, seems to have made this up: mixed characters, and little that reads as words. */
export function looksRandom(value: string): boolean {
  const classes = [/[a-z]/, /[A-Z]/, /\d/].filter((characters) => characters.test(value)).length;
  const outsideWords = value.replace(/[A-Z]?[a-z]{3,}|(?<![a-z\d])[A-Z]{3,}(?![a-z\d])|[_./-]/g, "").length;
  return classes >= 2 && outsideWords >= value.length * 0.4;
}
