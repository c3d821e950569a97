import { posix } from "node:path";
import { HOOKS_DIR, WIRING_FILE } from "../../repo/layout.ts";
import { isClaudeFile, oncePerFile } from "../lint/hook-faults.ts";
import type { Rule } from "./rule.ts";

export const gateAfterBaseline: Rule = {
  id: "gate-after-baseline",
  severity: "warning",
  summary: "A gate runs after the guard, and so could rewrite a call that the guard has passed",
  *checkRepo({ launches }) {
    const gates = launches.filter(({ host, hook }) => host.name === "copilot-cli" && hook.on === "preToolUse");
    const guard = gates.findLastIndex(({ isGuard }) => isGuard);
    yield* oncePerFile(guard < 0 ? [] : gates.slice(guard + 1), ({ hook }, hooks) => ({
      cause: `${hooks} runs after the guard, which is not asked again if it rewrites the call.`,
      advice: isClaudeFile(hook.place.file)
        ? 'Make sure that it never prints "updatedInput".'
        : `Move it to a file in ${HOOKS_DIR} whose name sorts after ${posix.basename(WIRING_FILE)}.`,
    }));
  },
};
