import type { Hook, HostName } from "../../hosts/host.ts";
import { readText } from "../../repo/tree.ts";
import { redact } from "../../secrets/redact.ts";
import { groupBy } from "../../text/group-by.ts";
import { startOf } from "../../text/place.ts";
import { listed, shortened } from "../../text/words.ts";
import { isGuard } from "../guard-hook.ts";
import type { LintFinding } from "../lint/findings.ts";
import { raise } from "../rules/whole-check.ts";
import { ownHosts } from "../scenarios/plan.ts";
import { canonical } from "../scenarios/scenario.ts";
import { commandOf } from "../scenarios/trace.ts";
import type { Side } from "../side.ts";
import { isManaged, isOrgsChange, newWhy, type Sides, touchesHooks } from "./declarations.ts";
import { identityOf } from "./hooks.ts";
import { objectors, type Pair } from "./weakening.ts";

interface Edit {
  host: HostName;
  gate: Hook;
  /** Absent when the gate is gone. */
  successor?: Hook;
}

/** A gate may stop calls that no scenario and no example tries. Then an edit to it, or its removal, is all that shows. */
export function untestedGates(pairs: Pair[], sides: Sides): LintFinding[] {
  const { base } = sides;
  // What such a gate stopped has been compared. One that crashed is better gone.
  const seen = pairs.flatMap(({ before }) => [
    ...objectors(before),
    ...before.verdict.runs.filter(({ outcome }) => outcome === "crash"),
  ]);
  const tested = new Set(seen.map(({ hook }) => canonical(hook.place)));
  const edits = (base.chosen ?? ownHosts(base)).flatMap((host) =>
    editsOn(host, sides, (gate) => !tested.has(canonical(gate.place))),
  );
  const why = newWhy(sides);

  return groupBy(edits, ({ gate, successor }) => canonical([gate.place, !successor])).map((alike) => {
    const [{ gate, successor }] = alike;
    const name = JSON.stringify(shortened(commandOf(gate), 80));
    if (successor) {
      const message = `The gate ${name} is changed, and no scenario shows what it stopped, so a loss would go unseen. Add one for each call that it must deny.`;
      return raise("gate-untested", { ...successor.commandPlace, message });
    }
    const advice = why
      ? `The change gives this reason: ${shortened(why, 300)}`
      : 'Restore it, or add a scenario with a "why" for a call that may now go through.';
    const hosts = listed(alike.map(({ host }) => host));
    const message = `The gate ${name} no longer runs on ${hosts}, and no scenario shows what it stopped. ${advice}`;
    const finding = raise("gate-removed", { ...startOf(gate.place.file), message });
    return why ? { ...finding, severity: "warning" } : finding;
  });
}

/** Gates that the change adds or edits, and that had to be skipped wherever a call reached them. */
export function gatesNotRun(pairs: Pair[], sides: Sides): LintFinding[] {
  if (!touchesHooks(sides)) return [];
  const { base, head } = sides;
  const runs = pairs.flatMap(({ trial, inHead, after }) =>
    after.verdict.runs.map((run) => ({
      run,
      host: trial.host,
      binds: [trial, ...inHead].some((each) => each.required),
    })),
  );
  const why = newWhy(sides);
  return groupBy(runs, ({ run }) => canonical(run.hook.commandPlace)).flatMap((ofHook) => {
    const skipped = ofHook.every(({ run }) => run.outcome === "skipped") && ofHook.find(({ binds }) => binds);
    if (!skipped) return [];
    const { hook: gate, reason } = skipped.run;
    const isSame = (old: Hook): boolean =>
      identityOf(old) === identityOf(gate) &&
      old.timeoutMs === gate.timeoutMs &&
      makeUp(old, base) === makeUp(gate, head);
    if (!isOwnGate(gate, head, sides) || isGuard(gate) || base.config(skipped.host).hooks.some(isSame)) return [];
    const advice = why
      ? `The change gives this reason: ${shortened(why, 300)}`
      : 'To go ahead unchecked, give a scenario that expects "allow" a new "why".';
    const message = `This change adds or edits a gate that could not be run on ${skipped.host}: ${redact(reason)}. ${advice}`;
    const finding = raise("gate-not-run", { ...gate.commandPlace, message });
    return why ? { ...finding, severity: "warning" } : finding;
  });
}

function isOwnGate(hook: Hook, side: Side, sides: Sides): boolean {
  return hook.gate && !(isOrgsChange(sides) && isManaged(hook.place.file, side));
}

function editsOn(host: HostName, sides: Sides, isUntested: (gate: Hook) => boolean): Edit[] {
  const { base, head } = sides;
  const ownGates = (side: Side): Hook[] => side.config(host).hooks.filter((hook) => isOwnGate(hook, side, sides));
  const [before, after] = [ownGates(base), ownGates(head)];
  const old = new Set(before.map(identityOf));
  const kept = new Map(groupBy(after, identityOf).map((alike) => [identityOf(alike[0]), alike]));
  // A gate whose command changed is gone and added at once.
  const added = after.filter((gate) => !old.has(identityOf(gate)) && !isGuard(gate));
  return before.filter(isUntested).flatMap((gate): Edit[] => {
    const alike = kept.get(identityOf(gate));
    if (!alike) return [{ host, gate, successor: added.shift() }];
    const isSame = isGuard(gate) || alike.some((other) => makeUp(other, head) === makeUp(gate, base));
    return isSame ? [] : [{ host, gate, successor: alike[0] }];
  });
}

/** What decides a gate's answers, beside its command. */
function makeUp(gate: Hook, side: Side): string {
  const scripts = side.scriptsOf(gate).map((path) => readText(side.tree, path));
  return canonical([gate.matcher?.pattern, gate.cwd, gate.env, scripts]);
}
