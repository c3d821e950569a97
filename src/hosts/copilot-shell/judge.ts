import { homedir } from "node:os";
import { isMapping } from "../../text/tidy.ts";
import { type Answer, asAnswer, exitTwo, failure, parseJson, type Reading, reasonText } from "../answer.ts";
import {
  type Call,
  commandLine,
  type Hook,
  type HookRun,
  type ProcessResult,
  type ScratchCopy,
  type Verdict,
} from "../host.ts";
import { noteLostDeny } from "../lost-deny.ts";
import { notePayloadMismatch } from "../payload-hint.ts";
import { NO_OBJECTION, NO_REASON, passed, stopped } from "../play.ts";
import { denies, mergeAnswers } from "./merge.ts";
import { EVENTS, TITLE } from "./names.ts";
import { payloadFor } from "./payload.ts";

const MAX_PARSED_LENGTH = 2 ** 20;
const PROJECT_VARIABLES = ["COPILOT_SHELL", "GEMINI", "CLAUDE", "QWEN"].map((host) => `${host}_PROJECT_DIR`);
const BLOCKABLE_EVENTS = ["PreToolUse", "PostToolUse", "UserPromptSubmit", "Stop", "BeforeModel", "AfterModel"];

interface Heard {
  run: HookRun;
  answer?: Answer;
}

export async function judgeShellCall(call: Call, all: Hook[], copy: ScratchCopy): Promise<Verdict> {
  const event = call.kind === "tool" ? "PreToolUse" : call.event;
  if (EVENTS.neverFired.includes(event))
    return { outcome: "skipped", blocked: false, reason: `${TITLE} never fires ${event}`, runs: [] };
  let payload = payloadFor(
    event,
    call.kind === "tool" ? { tool_name: call.name, tool_input: call.args } : call.payload,
    copy,
  );
  const hooks = all.filter(
    ({ on, matcher, only }) =>
      on === event &&
      (matcher?.matches(String(payload.tool_name)) ?? true) &&
      (only?.matches(String(payload[only.field])) ?? true),
  );

  // The host starts them together unless one says otherwise. In turn, they give the same answers without a race.
  const chained = hooks.some(({ sequential }) => sequential);
  const heard: Heard[] = [];
  for (const hook of hooks) {
    const { run, answer } = await hear(hook, payload, copy);
    heard.push({ run, answer });
    if (chained && run.result?.exitCode === 0) payload = handOn(payload, run, asAnswer(answer?.hookSpecificOutput));
  }

  const runs = heard.map(({ run }) => run);
  const output = mergeAnswers(event, heard.map(({ answer }) => answer).filter(isMapping));
  const { outcome, reason } = decisionIn(output, event);
  const agreeing = heard
    .filter(({ answer }) => answer && decisionIn(answer, event).outcome === outcome)
    .map(({ run }) => run);
  const decidedBy = agreeing.find((run) => run.outcome === outcome) ?? agreeing[0];
  return { ...(outcome !== "allow" && decidedBy ? stopped(runs, decidedBy, reason) : passed(runs)), output };
}

function handOn(payload: Answer, { hook, rewrittenArgs }: HookRun, { additionalContext }: Answer): Answer {
  if (rewrittenArgs) return { ...payload, tool_input: rewrittenArgs };
  const extendsPrompt = hook.on === "UserPromptSubmit" && typeof additionalContext === "string";
  return extendsPrompt ? { ...payload, prompt: `${payload.prompt}\n\n${additionalContext}` } : payload;
}

async function hear(hook: Hook, payload: Answer, copy: ScratchCopy): Promise<Heard> {
  const result = await start(hook, JSON.stringify(payload), copy);
  const printed =
    (result.exitCode === 2 ? "" : result.stdout.slice(0, MAX_PARSED_LENGTH).trim()) || result.stderr.trim();
  const heard = result.ending === "exited" || result.ending === "signalled" ? printed : "";
  const json = result.exitCode === 2 ? undefined : parseTwice(heard);
  const answer = json === undefined ? fromPlainText(heard, result.exitCode) : isMapping(json) ? json : undefined;

  const decision = decisionIn(answer ?? {}, hook.on);
  const deliberate = decision.outcome !== "allow" && json !== undefined;
  const reading =
    result.exitCode === 0 || deliberate
      ? decision
      : result.exitCode === 2 && decision.outcome === "deny"
        ? exitTwo(result, decision.reason)
        : failure(hook, result);
  const run: HookRun = { hook, result, ...reading };
  const { tool_input: rewrite } = asAnswer(answer?.hookSpecificOutput);
  if (!hook.gate) {
    const spoiled = json === undefined && result.stdout.trimStart().startsWith("{");
    const hint = `The output is not valid JSON, so ${TITLE} uses none of it. Look for an unescaped quote or line break.`;
    return { run: spoiled ? { ...run, hint } : run, answer };
  }
  if (isMapping(rewrite)) run.rewrittenArgs = { ...asAnswer(payload.tool_input), ...rewrite };
  const noted = noteLostDeny(run, { title: TITLE, example: '{"decision":"deny","reason":"…"}' });
  return { run: notePayloadMismatch(noted, payload, copy, TITLE), answer };
}

function start(hook: Hook, stdin: string, copy: ScratchCopy): Promise<ProcessResult> {
  const { env, timeoutMs } = hook;
  // The host writes these variables into the command itself, so they expand even in single quotes.
  const command = commandLine(hook)
    .replace(new RegExp(`\\$(?:${PROJECT_VARIABLES.join("|")})`, "g"), () => copy.root)
    // The developer's own hooks keep their scripts in the real home folder.
    .replace(/\$HOME\b|\$\{HOME\}|(?<=^|\s)~(?=\/)/g, (written) =>
      hook.place.file.startsWith("~/") ? homedir() : written,
    );
  const inherited = new Map([
    ["HOME", copy.home],
    ["PATH", process.env.PATH],
  ]);
  const expand = (text: string): string =>
    text.replace(/\$(\w+)|\$\{(\w+)\}/g, (written, bare, braced) => inherited.get(bare ?? braced) ?? written);
  const variables = [
    ...PROJECT_VARIABLES.map((name) => [name, copy.root]),
    ...Object.entries(env).map(([name, value]) => [name, expand(value)]),
  ];
  return copy.run({
    program: "bash",
    args: ["-c", command],
    cwd: copy.root,
    env: Object.fromEntries(variables),
    stdin,
    timeoutMs,
    streams: "sockets",
  });
}

/** A JSON string that holds JSON is unwrapped once. */
function parseTwice(text: string): unknown {
  const value = parseJson(text);
  return typeof value === "string" ? parseJson(value) : value;
}

function fromPlainText(text: string, exitCode: number | null): Answer | undefined {
  if (text === "") return undefined;
  if (exitCode !== null && exitCode > 1) return { decision: "deny", reason: text };
  return { decision: "allow", systemMessage: exitCode === 1 ? `Warning: ${text}` : text };
}

function decisionIn(answer: Answer, event: string): Reading {
  if (!BLOCKABLE_EVENTS.includes(event)) return NO_OBJECTION;
  const reason = reasonText(answer.stopReason || answer.reason || undefined, NO_REASON);
  if (denies(answer) || answer.continue === false) return { outcome: "deny", reason };
  const canAsk = event === "PreToolUse" || event === "UserPromptSubmit";
  return canAsk && answer.decision === "ask" ? { outcome: "ask", reason } : NO_OBJECTION;
}
