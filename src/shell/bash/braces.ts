const LONGEST_RANGE = 32;

/** The choices in `{a,b}` or `{1..3}`, still as source text. A long range gives only its ends. */
export function choicesIn(braces: string): string[] | undefined {
  const inner = braces.slice(1, -1);
  const range = /^(?:(-?\d+)\.\.(-?\d+)|([a-z])\.\.([a-z]))(?:\.\.-?\d+)?$/i.exec(inner);
  if (range?.[1]) return between(Number(range[1]), Number(range[2])).map(String);
  if (range?.[3] && range[4]) {
    const letters = between(range[3].charCodeAt(0), range[4].charCodeAt(0)).map((code) => String.fromCharCode(code));
    return letters.filter((letter) => /[a-z]/i.test(letter));
  }
  const choices = splitAtCommas(inner);
  return choices.length > 1 ? choices : undefined;
}

function between(first: number, last: number): number[] {
  const length = Math.abs(last - first) + 1;
  if (!(length <= LONGEST_RANGE)) return [first, last];
  return Array.from({ length }, (_, index) => first + index * Math.sign(last - first));
}

function splitAtCommas(text: string): string[] {
  const choices: string[] = [];
  let start = 0;
  let depth = 0;
  let quote = "";
  for (let at = 0; at < text.length; at++) {
    const character = text.charAt(at);
    if (character === "\\" && quote !== "'") at++;
    else if (quote) quote = character === quote ? "" : quote;
    else if ("'\"`".includes(character)) quote = character;
    else if ("{(".includes(character)) depth++;
    else if ("})".includes(character)) depth--;
    else if (character === "," && depth === 0) {
      choices.push(text.slice(start, at));
      start = at + 1;
    }
  }
  return [...choices, text.slice(start)];
}
