import type { Hook } from "../../hosts/host.ts";
import { startOf } from "../../text/place.ts";
import { shortened } from "../../text/words.ts";
import { isGuard } from "../guard-hook.ts";
import type { LintFinding } from "../lint/index.ts";
import { raise } from "../rules/whole-check.ts";
import { commandOf } from "../scenarios/trace.ts";
import type { Side } from "../side.ts";
import { isManaged, type Sides } from "./declarations.ts";
import { hooksOf, identityOf } from "./hooks.ts";
import { objectors, type Pair } from "./weakening.ts";

/** A gate may stop calls that no scenario and no example tries. Then its removal is all that can be seen. */
export function removedGates(pairs: Pair[], { base, head, declarations }: Sides): LintFinding[] {
  const oldReasons = new Set(base.scenarios.map(({ why }) => why));
  if (head.scenarios.some(({ why }) => why && !oldReasons.has(why))) return [];

  const isReassigned = declarations.some(({ kind }) => kind === "assignment");
  const ownGatesOnlyIn = (side: Side, other: Side): Hook[] => {
    const shared = new Set(hooksOf(other).map(identityOf));
    return hooksOf(side).filter(
      (hook) => hook.gate && !shared.has(identityOf(hook)) && !(isReassigned && isManaged(hook.place.file, side)),
    );
  };
  // What such a gate stopped has been compared. One that crashed is better gone.
  const seen = pairs.flatMap(({ before }) => [
    ...objectors(before),
    ...before.verdict.runs.filter(({ outcome }) => outcome === "crash"),
  ]);
  const accountedFor = new Set(seen.map(({ hook }) => identityOf(hook)));
  // A gate whose command changed is gone and added at once.
  const replacements = ownGatesOnlyIn(head, base).filter((gate) => !isGuard(gate)).length;
  return ownGatesOnlyIn(base, head)
    .filter((gate) => !accountedFor.has(identityOf(gate)))
    .slice(replacements)
    .map((gate) => {
      const name = JSON.stringify(shortened(commandOf(gate), 80));
      const message = `The gate ${name} no longer runs, and no scenario shows what it stopped. Restore it, or add a scenario with a "why" for a call that may now go through.`;
      return raise("gate-removed", { ...startOf(gate.place.file), message });
    });
}
