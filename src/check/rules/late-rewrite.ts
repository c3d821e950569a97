import type { Hook } from "../../hosts/host.ts";
import { atCommand, codeOf } from "../lint/hook-faults.ts";
import type { Fault, Rule } from "./rule.ts";

const ADVICE = "Make it run before the gates. Copilot CLI runs files in reverse name order.";

export const lateRewrite: Rule = {
  id: "late-rewrite",
  severity: "warning",
  summary: "A hook rewrites a call after a gate has passed it",
  hazard: true,
  *checkRepo({ launches }) {
    const gates = launches.filter(({ host, hook }) => host.name === "copilot-cli" && hook.on === "preToolUse");
    const first = gates.findIndex((launch) => launch.isGuard || /\bdeny\b|\bexit[ (]2\b/.test(codeOf(launch)));
    for (const launch of first < 0 ? [] : gates.slice(first + 1)) {
      if (/\b(modifiedArgs|updatedInput)\\?["']?\s*[:=\]]/.test(codeOf(launch)))
        yield faultAfter(launch.hook, gates[first]?.hook);
    }
  },
  *checkRuns(calls) {
    for (const { verdict } of calls) {
      const earlier = verdict.runs.find(({ hook }) => hook.gate);
      const late = verdict.runs.filter((run) => run !== earlier && run.hook.gate && run.rewrittenArgs !== undefined);
      for (const { hook } of late) yield faultAfter(hook, earlier?.hook);
    }
  },
};

function faultAfter(hook: Hook, earlier: Hook | undefined): Fault {
  const cause = `This hook rewrites a call's arguments after the gate in ${earlier?.place.file} has passed them, and that gate is not asked again.`;
  return { ...atCommand({ hook }), cause, advice: ADVICE };
}
