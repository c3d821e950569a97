import { count } from "../../text/words.ts";
import type { Rule } from "./rule.ts";

const SLOW_MS = 2000;

export const slowGates: Rule = {
  id: "slow-gates",
  severity: "note",
  summary: "The gates together add more than two seconds to every tool call",
  *checkRuns(calls) {
    // Windows is left out because its runs here measure the start of pwsh on another system.
    const passed = calls.filter(
      ({ host, call, verdict }) =>
        host === "copilot-cli" && call.kind === "tool" && !verdict.blocked && verdict.runs.length > 0,
    );
    const totals = passed.map(({ verdict }) =>
      verdict.runs.reduce((sum, { result }) => sum + (result?.durationMs ?? 0), 0),
    );
    const least = totals.reduce((a, b) => Math.min(a, b), Infinity);
    const runs = passed[totals.indexOf(least)]?.verdict.runs ?? [];
    const [slowest] = runs.toSorted((a, b) => (b.result?.durationMs ?? 0) - (a.result?.durationMs ?? 0));
    if (!slowest || least <= SLOW_MS) return;
    const cause = `Even the quickest call waited ${(least / 1000).toFixed(1)} s for ${count(runs.length, "gate")}, of which this is the slowest.`;
    yield {
      place: slowest.hook.place,
      subject: "",
      cause,
      advice: "Start fewer processes, or give the gate a matcher.",
    };
  },
};
