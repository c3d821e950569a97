import { redact } from "../secrets/redact.ts";
import { messageOf, UserError } from "../text/user-error.ts";
import { banner, denial, NO_OBJECTION, question } from "./answer.ts";
import type { CheckNote } from "./check-note.ts";
import { type Invocation, OLDEST_NODE } from "./invocation.ts";
import { consequence, explainFault, explainObjection, welcome } from "./messages.ts";
import { type Payload, readPayload } from "./payload.ts";
import { judge, type Ruling, type ToolCall } from "./policy/judge.ts";
import type { Policy } from "./policy/schema.ts";
import type { Decision } from "./record/record.ts";
import { loadExceptions, loadPolicy } from "./settings.ts";
import { readJsonFromStdin } from "./stdin.ts";
import { toolCallOf } from "./tool-call.ts";

export interface Situation extends Invocation {
  root: string;
  home: string;
  time: string;
}

/** As much as could be learnt about an event. With a `fault`, any of the rest may be missing. */
export interface Findings {
  payload?: Payload;
  call?: ToolCall;
  policy?: Policy;
  ruling?: Ruling;
  fault?: string;
}

export interface Response {
  answer: string;
  decision?: Decision;
  note?: CheckNote;
}

export function examine({ event, root, home, time }: Situation): Findings {
  const found: Findings = {};
  function attempt<Value>(step: () => Value): Value | undefined {
    try {
      return step();
    } catch (error) {
      found.fault ??= messageOf(error);
      return undefined;
    }
  }
  attempt(requireNode);
  const payload = attempt(() => readPayload(readJsonFromStdin(), process.env));
  const policy = attempt(() => loadPolicy(root));
  const exceptions = attempt(() => loadExceptions(root));
  const call = payload && event === "preToolUse" ? attempt(() => toolCallOf(payload, root)) : undefined;
  if (call && policy && exceptions && found.fault === undefined) {
    found.ruling = attempt(() => judge(call, policy, { exceptions, today: time.slice(0, 10), repoRoot: root, home }));
  }
  return { ...found, payload, policy, call };
}

function requireNode(): void {
  if (Number.parseInt(process.versions.node, 10) >= OLDEST_NODE) return;
  throw new UserError(`Node.js ${process.versions.node} is too old. Put Node.js ${OLDEST_NODE} or later on PATH.`);
}

export function respond(situation: Situation, findings: Findings): Response {
  const { event, mode } = situation;
  const { policy, fault } = findings;
  if (event === "preToolUse") return respondToCall(situation, findings);
  if (event !== "sessionStart") return { answer: NO_OBJECTION };
  if (policy && fault === undefined) return { answer: banner(welcome(mode, policy)) };
  return { answer: banner(`Hooksteward is not working. ${redact(fault ?? "")}\n${consequence(mode)}`) };
}

function respondToCall({ mode }: Situation, { payload, policy, ruling, fault = "" }: Findings): Response {
  if (!ruling || !payload) {
    if (mode === "audit") return { answer: NO_OBJECTION, decision: "would-deny" };
    return { answer: denial(explainFault(fault, policy?.contact)), decision: "deny" };
  }
  if (ruling.decision === "none") return { answer: NO_OBJECTION, decision: "allow" };

  const about = { rule: ruling.rule, reason: explainObjection(ruling, policy?.contact) };
  const letThrough = (note: CheckNote): Response => ({ answer: NO_OBJECTION, decision: note.decision, note });
  if (ruling.decision === "excepted") return letThrough({ ...about, decision: "excepted", expires: ruling.expires });
  if (ruling.decision === "log") return letThrough({ ...about, decision: "logged" });
  if (mode === "audit") return letThrough({ ...about, decision: `would-${ruling.decision}` });
  const answer = ruling.decision === "ask" ? question(about.reason, payload.host) : denial(about.reason);
  return { answer, decision: ruling.decision };
}
