import { lint } from "../src/check/lint/index.ts";
import { memoryTree, type RepoFile } from "../src/repo/memory-tree.ts";
import type { RepoTree } from "../src/repo/tree.ts";
import { goal, printTable, race } from "./measure.ts";

const SCRIPT = `#!/usr/bin/env bash\n${'grep -q "$1" <<<"$call" && echo \'{"permissionDecision":"deny"}\'\n'.repeat(50)}`;

/** One gate to a file, each with a script of its own, and every other one with a matcher that never matches. */
function repoWith(hooks: number): RepoTree {
  const files = Array.from({ length: hooks }, (_, index): RepoFile[] => {
    const gate = { bash: `./scripts/${index}.sh`, matcher: index % 2 === 0 ? "Bash" : "bash|powershell" };
    const config = JSON.stringify({ version: 1, hooks: { preToolUse: [gate] } });
    return [
      { path: `.github/hooks/${index}.json`, kind: "file", content: Buffer.from(config) },
      { path: `scripts/${index}.sh`, kind: "executable", content: Buffer.from(SCRIPT) },
    ];
  });
  return memoryTree(files.flat());
}

const [usual, large, huge] = [repoWith(5), repoWith(50), repoWith(500)];
const times = await race(5, { usual: () => lint(usual), large: () => lint(large), huge: () => lint(huge) });
printTable("Lint, on every host, without start-up", [
  ["Hook files", "ms"],
  [5, times.usual],
  [50, times.large],
  [500, times.huge],
]);
goal("time for ten times the hooks", times.huge / times.large, { atMost: 15 });
