import { groupBy } from "../../text/group-by.ts";
import { runsOf } from "../lint/hook-runs.ts";
import type { Rule } from "./rule.ts";

export const gateNearTimeout: Rule = {
  id: "gate-near-timeout",
  severity: "warning",
  summary: "A gate takes more than half of its timeout",
  *checkRuns(calls) {
    const finished = runsOf(calls).filter(({ hook, result }) => hook.gate && result?.ending === "exited");
    for (const runs of groupBy(finished, ({ hook, call }) =>
      JSON.stringify([hook.place, hook.commandPlace, call.kind === "tool" && call.args]),
    )) {
      // The quickest run of a call shows the gate's own time, and the others also the machine's load.
      const quickest = runs.reduce((least, { result }) => Math.min(least, result?.durationMs ?? 0), Infinity);
      const [{ hook }] = runs;
      if (quickest <= hook.timeoutMs / 2) continue;
      const cause = `This gate took ${(quickest / 1000).toFixed(1)} s of its ${hook.timeoutMs / 1000} s. A gate that times out lets the call through.`;
      yield { place: hook.place, subject: hook.event, cause, advice: "Make it faster, or raise its timeout." };
    }
  },
};
