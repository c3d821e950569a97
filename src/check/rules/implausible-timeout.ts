import { count } from "../../text/words.ts";
import type { Rule } from "./rule.ts";

/** Starting a shell and an interpreter takes about as long on a busy laptop. */
const SHORTEST_MS = 500;
const LONGEST_MS = 3_000_000;

export const implausibleTimeout: Rule = {
  id: "implausible-timeout",
  severity: "warning",
  summary: "A timeout seems to be in the wrong unit, or is too short for any hook",
  *checkRepo(repo) {
    for (const { host, hook, strict } of repo.launches) {
      const entry = repo.entry(hook);
      const inMs = host.name === "copilot-shell";
      const node = (inMs ? ["timeout"] : ["timeoutSec", "timeout"]).map((key) => entry?.members.get(key)).find(Boolean);
      if (!strict || typeof node?.value !== "number") continue;
      const { value, place } = node;
      if (hook.timeoutMs < SHORTEST_MS) {
        yield {
          place,
          subject: String(value),
          cause: `This timeout is ${count(hook.timeoutMs, "millisecond")}, which is too short for a hook.`,
          effect: {
            host,
            does: hook.gate ? "lets the call through when a gate times out" : "stops the hook before it is done",
          },
          advice: inMs ? `For ${count(value, "second")}, write ${value * 1000}.` : "Allow it some seconds.",
        };
      } else if (!inMs && hook.timeoutMs >= LONGEST_MS && value % 1000 === 0) {
        const cause = `This timeout is in seconds, so a hook that hangs holds the session for ${count(Math.round(value / 60), "minute")}.`;
        yield {
          place,
          subject: String(value),
          cause,
          advice: `For ${count(value / 1000, "second")}, write ${value / 1000}.`,
        };
      }
    }
  },
};
