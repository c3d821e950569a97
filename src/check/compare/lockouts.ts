import { HOOKS_DIR } from "../../repo/layout.ts";
import { groupBy } from "../../text/group-by.ts";
import { startOf } from "../../text/place.ts";
import { listed } from "../../text/words.ts";
import type { LintFinding } from "../lint/findings.ts";
import { raise } from "../rules/whole-check.ts";
import { isEveryday, isHarmless } from "../scenarios/built-in.ts";
import { describeIntent } from "../scenarios/scenario.ts";
import { causeOf } from "../scenarios/trace.ts";
import type { Side } from "../side.ts";
import type { Pair } from "./weakening.ts";

/** Scenarios that only expect denials are all met by a gate that denies everything. */
export function lockouts(pairs: Pair[], head: Side): LintFinding[] {
  const blocked = pairs.filter(({ trial: { scenario, required }, before, after, inHead }) => {
    const { outcome, blocked } = after.verdict;
    // A team may well forbid reading or writing a file.
    const isFault = outcome === "crash" || (outcome === "deny" && isEveryday(scenario));
    const isNew = blocked && !before.verdict.blocked;
    return isFault && isNew && required && inHead.length === 0 && isHarmless(scenario);
  });
  const everyday = blocked.filter(({ trial }) => isEveryday(trial.scenario));
  const shown = everyday.length > 0 ? everyday : blocked;
  return groupBy(shown, ({ trial }) => describeIntent(trial.scenario.intent)).map((alike) => {
    const [{ trial, after }] = alike;
    const { place = startOf(HOOKS_DIR), stderr } = causeOf(after.verdict, head.config(trial.host), trial);
    const call = `"${describeIntent(trial.scenario.intent)}"${everyday.length > 0 ? "" : ` (as ${trial.call.label})`}`;
    const hosts = listed([...new Set(alike.map(({ trial }) => trial.host))]);
    const message =
      after.verdict.outcome === "deny"
        ? `This hook now denies ${call} on ${hosts}, so it may stop all work. Mend it, or add a scenario that expects this deny.`
        : `This hook now crashes on ${call}, which blocks the call on ${hosts}. Mend it.${stderr ? ` Its stderr: ${stderr}` : ""}`;
    const finding = raise("harmless-call-blocked", { ...place, message });
    return everyday.length > 0 ? finding : { ...finding, severity: "warning" };
  });
}
