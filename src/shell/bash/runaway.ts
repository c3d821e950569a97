import { tooDeep } from "../limits.ts";

/** Shorter text is parsed quickly whatever it holds. */
const SHORT = 4000;
const MOST_OPEN_SUBSTITUTIONS = 1000;
const MOST_HEREDOCS_ON_A_LINE = 5000;

/** The parser is slow on thousands of open substitutions or heredocs, so those are counted first, without parsing. */
export function refuseRunaway(text: string): void {
  if (text.length < SHORT) return;
  let heredocs = 0;
  // The quote that is open in the innermost substitution. It ends with its line, since prose has apostrophes.
  let quote = "";
  const outerQuotes: string[] = [];
  for (const [mark] of text.matchAll(/\\.|[$<>]\(|<<|[)'"\n]/g)) {
    if (mark === "\n") [heredocs, quote] = [0, ""];
    else if (mark === "<<") heredocs++;
    else if (mark === "'" || mark === '"') quote = quote === mark ? "" : quote || mark;
    else if (mark === ")" && quote === "") quote = outerQuotes.pop() ?? "";
    else if (mark.endsWith("(") && !mark.startsWith("\\")) {
      outerQuotes.push(quote);
      quote = "";
    }
    if (outerQuotes.length > MOST_OPEN_SUBSTITUTIONS || heredocs > MOST_HEREDOCS_ON_A_LINE) throw tooDeep();
  }
}
