import { LIMITS, tooDeep, tooManySteps } from "../limits.ts";

/** Shorter text is parsed quickly whatever it holds. */
const SHORT = 4000;
/** The parser reads text once more for each substitution that is open around it. */
const MOST_REREAD = 20_000_000;
const MOST_HEREDOCS_ON_A_LINE = 5000;

/** The parser is slow on thousands of open substitutions or heredocs, so those are counted first, without parsing. */
export function refuseRunaway(text: string): void {
  if (text.length < SHORT) return;
  let heredocs = 0;
  let substitutions = 0;
  let reread = 0;
  let position = 0;
  // The quote that is open in the innermost substitution. It ends with its line, since prose has apostrophes.
  let quote = "";
  const outerQuotes: string[] = [];
  for (const { 0: mark, index } of text.matchAll(/\\.|[$<>]\(|<<|[)'"\n]|$/g)) {
    // As many levels as a heredoc of source code may seem to leave open cost nothing.
    if (outerQuotes.length > LIMITS.nesting) reread += outerQuotes.length * (index - position);
    position = index;
    if (mark === "\n") [heredocs, quote] = [0, ""];
    else if (mark === "<<") heredocs++;
    else if (mark === "'" || mark === '"') quote = quote === mark ? "" : quote || mark;
    else if (mark === ")" && quote === "") quote = outerQuotes.pop() ?? "";
    else if (mark.endsWith("(") && !mark.startsWith("\\")) {
      outerQuotes.push(quote);
      quote = "";
      if (++substitutions > LIMITS.steps) throw tooManySteps();
    }
    if (reread > MOST_REREAD || heredocs > MOST_HEREDOCS_ON_A_LINE) throw tooDeep();
  }
}
