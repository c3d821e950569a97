import { redact } from "../../secrets/redact.ts";
import { subjectOf } from "../lint/hook-faults.ts";
import { runsOf } from "../lint/hook-runs.ts";
import type { Rule } from "./rule.ts";

export const denyNotSeen: Rule = {
  id: "deny-not-seen",
  severity: "warning",
  summary: "A hook means to deny, but the host does not read its output as a deny",
  *checkRuns(calls) {
    for (const { host, hook, lostDeny, outcome } of runsOf(calls)) {
      if (lostDeny === undefined || outcome === "crash") continue;
      const effect = { host, does: "lets the call through" };
      yield {
        place: hook.place,
        subject: subjectOf(hook),
        cause: "This hook's deny is lost.",
        effect,
        advice: redact(lostDeny),
      };
    }
  },
};
