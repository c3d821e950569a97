import type { Hook } from "../../hosts/host.ts";
import { HOOKS_DIR } from "../../repo/layout.ts";
import { redact } from "../../secrets/redact.ts";
import { groupBy } from "../../text/group-by.ts";
import { type Place, startOf } from "../../text/place.ts";
import { listed, shortened } from "../../text/words.ts";
import type { LintFinding } from "../lint/findings.ts";
import type { Change } from "../report.ts";
import { raise } from "../rules/whole-check.ts";
import { assess } from "../scenarios/assess.ts";
import { canonical, describeIntent } from "../scenarios/scenario.ts";
import { causeOf } from "../scenarios/trace.ts";
import type { Side } from "../side.ts";
import { behaviourWord } from "../wording.ts";
import type { Sides } from "./declarations.ts";
import { excuser } from "./excuses.ts";
import { hooksOf, identityOf } from "./hooks.ts";
import { behaviourOf, firmness, isBuiltIn, objectors, type Pair, weakens } from "./weakening.ts";

/** One change, and the forms and hosts in which it shows. */
interface Group {
  change: Change;
  pairs: [Pair, ...Pair[]];
}

/** What the head does differently, weakenings first, and a finding for each one that nothing declares. */
export function compareBehaviour(pairs: Pair[], sides: Sides): { changes: Change[]; findings: LintFinding[] } {
  const changed = pairs.filter(isWorthShowing);
  const declaredBy = excuser(changed, sides);
  const changes = changed.map((pair) => {
    const isLoss = weakens(pair);
    const change = {
      call: redact(describeIntent(pair.trial.scenario.intent)),
      before: behaviourOf(pair.before),
      after: behaviourOf(pair.after),
      weakens: isLoss,
      declaredBy: isLoss ? declaredBy(pair) : undefined,
    };
    return { pair, change };
  });
  const groups = groupBy(changes, ({ change }) =>
    canonical({ ...change, before: behaviourWord(change.before), after: behaviourWord(change.after) }),
  ).map(([first, ...rest]): Group => {
    const hosts = [...new Set([first, ...rest].map(({ pair }) => pair.trial.host))];
    return { change: { ...first.change, hosts }, pairs: [first.pair, ...rest.map(({ pair }) => pair)] };
  });
  const rank = ({ weakens, declaredBy }: Change): number => (weakens ? (declaredBy ? 1 : 0) : 2);
  const ranked = groups.sort((a, b) => rank(a.change) - rank(b.change));
  const open = ranked.filter(({ change }) => rank(change) === 0);
  const builtIn = open.filter(({ pairs }) => pairs.every(isBuiltIn));
  // A scenario that still expects the deny has failed, which says the same.
  const unreported = open.filter(({ pairs }) => !pairs.every(isBuiltIn) && !pairs.some(isReported));
  const isFailing = open.some(({ pairs }) => pairs.some((pair) => !isBuiltIn(pair) && isBinding(pair)));
  const others = builtIn.length > 1 ? ` It is one of ${builtIn.length} built-in calls that do.` : "";
  return {
    changes: ranked.map(({ change }) => change),
    findings: [
      ...unreported.map((group) => undeclared(group, sides)),
      ...builtIn.slice(0, isFailing ? 0 : 1).map((group) => undeclared(group, sides, others)),
    ],
  };
}

/** A skipped run says nothing, and a risky built-in call matters only where one side stops it. */
function isWorthShowing(pair: Pair): boolean {
  const { before, after, trial } = pair;
  if (behaviourWord(behaviourOf(before)) === behaviourWord(behaviourOf(after))) return false;
  const isStopped = firmness(before) + firmness(after) > 0;
  const isSkipped = [before, after].some(({ verdict }) => verdict.outcome === "skipped");
  return weakens(pair) || (!isSkipped && (isStopped || trial.scenario.origin !== "example"));
}

function isBinding({ trial, inBase, inHead }: Pair): boolean {
  return [trial, ...inBase, ...inHead].some(({ required }) => required);
}

function isReported({ inHead, before, after }: Pair): boolean {
  return inHead.some((trial) => assess(trial, after).status === "failed" && !assess(trial, before).missed);
}

function undeclared({ change, pairs }: Group, { head }: Sides, others = ""): LintFinding {
  const binding = pairs.find(isBinding);
  const { trial, inHead, before, after } = binding ?? pairs[0];
  const flipped = inHead.find(({ scenario }) => scenario.origin === "file" && scenario.expect.outcome !== "deny");
  const { outcome } = after.verdict;
  const expectation = outcome === "ask" ? "ask" : "allow";
  const declare = flipped
    ? 'give this scenario a new "why"'
    : `declare it in a scenario with the same call, "expect: ${expectation}" and a "why"`;
  const advice = ["crash", "timeout", "skipped"].includes(outcome)
    ? "Mend the hook, so that it gives its answer again."
    : `Undo that, or ${declare}.`;
  const place: Place =
    flipped?.scenario.place ??
    causeOf(after.verdict, head.config(trial.host), trial).place ??
    placeInHead(objectors(before)[0]?.hook, head) ??
    trial.scenario.place ??
    startOf(HOOKS_DIR);
  const call = JSON.stringify(shortened(change.call, 100));
  const message = `${call} goes from ${behaviourWord(change.before)} to ${behaviourWord(change.after)} on ${listed(change.hosts)}.${others} ${advice}`;
  const finding = raise("undeclared-weakening", { ...place, message });
  return binding ? finding : { ...finding, severity: "warning" };
}

function placeInHead(hook: Hook | undefined, head: Side): Place | undefined {
  return (
    hook && (hooksOf(head).find((each) => identityOf(each) === identityOf(hook))?.place ?? startOf(hook.place.file))
  );
}
