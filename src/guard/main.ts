import { resolve } from "node:path";
import { messageOf } from "../text/user-error.ts";
import { MODES } from "./assignment.ts";
import { CHECK_VARIABLE, formatCheckNote } from "./check-note.ts";
import { EVENTS, endsTurn, type Invocation, parseInvocation } from "./invocation.ts";
import { print, printAside, warn } from "./output.ts";
import { describeEvent } from "./record/describe.ts";
import { appendToLog, openLogFolder } from "./record/log-folder.ts";
import { forward } from "./record/otlp.ts";
import { addToOutbox } from "./record/outbox.ts";
import { examine, respond, type Situation } from "./respond.ts";

async function guard(script: string, invocation: Invocation): Promise<void> {
  const { env } = process;
  const situation: Situation = {
    ...invocation,
    root: resolve(script, "../../.."),
    home: (process.platform === "win32" ? env.USERPROFILE : env.HOME) || "/root",
    time: new Date().toISOString(),
  };
  const findings = examine(situation);
  const { answer, decision, note } = respond(situation, findings);
  // The answer goes first, so that nothing that befalls the record can change it.
  print(answer);
  if (findings.fault !== undefined) warn(findings.fault);
  if (note && env[CHECK_VARIABLE]) printAside(formatCheckNote(note));

  try {
    const lines = describeEvent(situation, findings, decision);
    const folder = openLogFolder(situation.root);
    appendToLog(folder, lines);
    const collector = findings.policy?.logging.otlp;
    if (env[CHECK_VARIABLE]) return;
    // A policy that cannot be read may turn out to name a collector.
    if (collector || !findings.policy) addToOutbox(folder, lines);
    if (collector && endsTurn(invocation.event)) await forward(folder, collector, env);
  } catch (error) {
    warn(`The audit log is not complete: ${messageOf(error)}`);
  }
}

const [, script = "", ...args] = process.argv;
const invocation = parseInvocation(args);
if (invocation) guard(script, invocation);
else {
  warn(`Usage: node guard.cjs ${EVENTS.join("|")} ${MODES.join("|")} < payload.json`);
  process.exitCode = 2;
}
