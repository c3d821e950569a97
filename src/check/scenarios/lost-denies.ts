import { CLAUDE_SETTINGS_FILES } from "../../hosts/copilot/discover.ts";
import { commandLine, type Hook, type HookRun, type Verdict } from "../../hosts/host.ts";
import { HOSTS } from "../../hosts/index.ts";
import { readText } from "../../repo/tree.ts";
import { redact } from "../../secrets/redact.ts";
import { groupBy } from "../../text/group-by.ts";
import { count } from "../../text/words.ts";
import { isGuard } from "../guard-hook.ts";
import type { LintFinding } from "../lint/findings.ts";
import { subjectOf } from "../lint/hook-faults.ts";
import { raise } from "../rules/whole-check.ts";
import type { Side } from "../side.ts";
import type { Observations, Observer } from "./observation.ts";
import { oneOfEach, planTrials, type Trial } from "./plan.ts";
import { nameOf, type Played, runFindings } from "./play.ts";
import { gatePhrases, probesFor, unscriptedGates } from "./probes.ts";

type Runs = [HookRun, ...HookRun[]];

/** Slow gates get fewer probes. */
const PROBES = { least: 5, most: 24, milliseconds: 5000 };

/** Words such as "blocked" may be only a log line. This is a decision. */
const JSON_DENY = /"(?:permissionDecision|decision|behavior)"\s*:\s*"(?:deny|block)"/;

/** Harmless calls never make a gate deny, so without scenarios these do. What a gate lets through is its own affair. */
export function planProbes({ observations }: Played, side: Side): Trial[] {
  const runs = [...observations.values()].flatMap(({ verdict }) => verdict.runs);
  if (unscriptedGates(side).length === 0 || runs.some(({ outcome }) => outcome === "timeout")) return [];
  const durations = runs.flatMap(({ result }) => result?.durationMs ?? []).sort((a, b) => a - b);
  const affordable = PROBES.milliseconds / (durations[durations.length >> 1] ?? 0);
  const probes = probesFor(gatePhrases(side)).slice(0, Math.max(PROBES.least, Math.min(PROBES.most, affordable)));
  return oneOfEach(planTrials(probes, side).filter(({ required }) => required));
}

/** An error for each hook that prints a deny in vain, a warning for each that only seems to, and a note if none objects. */
export async function lostDenies(probes: Trial[], side: Side, observe: Observer): Promise<LintFinding[]> {
  const seen = await observe(probes, side.config);
  const lost = probes.flatMap((trial) => lostIn(seen.get(trial.key)?.verdict).map((run) => ({ trial, run })));
  const ofLost = groupBy(lost, ({ run }) => nameOfHook(run)).flatMap((ofHook) => {
    const certain = ofHook.find(({ run }) => isCertain(run));
    return certain ? denyLost(certain.trial, certain.run) : warningsFor(ofHook[0].trial, seen);
  });
  const silent = silentGates(seen, side);
  const onOldCli = probes
    .filter(({ host }) => host === "copilot-cli" && silent.length > 0)
    .map(({ scenario }) => scenario);
  const retried = oneOfEach(planTrials(onOldCli, { ...side, chosen: ["copilot-cli-legacy"] }));
  const seenThere = await observe(retried, side.config);
  return [...ofLost, ...silent.map((runs) => explainSilence(runs, retried, seenThere))];
}

function nameOfHook({ hook }: HookRun): string {
  return `${hook.place.file} ${subjectOf(hook)}`;
}

/** Many hooks on a gate's event only log, so this is about those that have a deny in their text. */
function silentGates(seen: Observations, side: Side): Runs[] {
  const runs = [...seen.values()].flatMap(({ verdict }) => verdict.runs).filter(({ hook }) => !isGuard(hook));
  const canDeny = (hook: Hook): boolean =>
    [commandLine(hook), ...side.scriptsOf(hook).map((path) => readText(side.tree, path) ?? "")].some((text) =>
      /["']deny\\?["']/.test(text),
    );
  const isSilent = ({ outcome, lostDeny }: HookRun): boolean =>
    ["allow", "auto-approve"].includes(outcome) && !lostDeny;
  return groupBy(runs, nameOfHook).filter((ofHook) => ofHook.every(isSilent) && canDeny(ofHook[0].hook));
}

/** The commonest cause is a gate that was written for an older CLI, which the same probes show there. */
function explainSilence(runs: Runs, onOldCli: Trial[], seen: Observations): LintFinding {
  const [{ hook }] = runs;
  const denied = onOldCli.find(({ key }) =>
    seen.get(key)?.verdict.runs.some((run) => run.outcome === "deny" && nameOfHook(run) === nameOfHook(runs[0])),
  );
  if (denied) {
    const message = `This hook denies ${JSON.stringify(nameOf(denied.scenario))} only on Copilot CLI before 1.0.81, where toolArgs is a string that holds JSON. Now it is an object, and the call goes through. Accept both.`;
    return raise("deny-lost", { ...hook.commandPlace, message }, subjectOf(hook));
  }
  const hint = runs.find((run) => run.hint)?.hint ?? 'Give "hooksteward try" a call that it should stop.';
  const message = `This gate is written to deny, but objected to none of ${count(runs.length, "probe")}, made from common risks and its own patterns. ${hint}`;
  return raise("gate-silent", { ...hook.commandPlace, message }, subjectOf(hook));
}

function lostIn(verdict: Verdict | undefined): HookRun[] {
  return verdict?.blocked === false ? verdict.runs.filter(({ lostDeny }) => lostDeny) : [];
}

/** A hook in Claude Code's settings may answer rightly for the host that it was written for. */
function isCertain({ hook, result }: HookRun): boolean {
  return JSON_DENY.test(result?.stdout ?? "") && !CLAUDE_SETTINGS_FILES.includes(hook.place.file);
}

function denyLost({ host, scenario }: Trial, { hook, lostDeny = "" }: HookRun): LintFinding {
  const message = `This hook prints a deny for ${JSON.stringify(nameOf(scenario))}, but ${HOSTS[host].title} lets the call through. ${redact(lostDeny)}`;
  return raise("deny-lost", { ...hook.commandPlace, message }, subjectOf(hook));
}

function warningsFor(trial: Trial, seen: Observations): LintFinding[] {
  return runFindings([trial], seen).filter(({ rule }) => rule === "deny-not-seen");
}
