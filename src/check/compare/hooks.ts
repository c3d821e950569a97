import type { Hook } from "../../hosts/host.ts";
import { ASSIGNMENT_FILE, HOOK_FOLDERS, LOGS_DIR } from "../../repo/layout.ts";
import { filesBelow, readText } from "../../repo/tree.ts";
import { startOf } from "../../text/place.ts";
import { shortened } from "../../text/words.ts";
import { isGuard } from "../guard-hook.ts";
import type { LintFinding } from "../lint/findings.ts";
import { raise } from "../rules/whole-check.ts";
import { canonical } from "../scenarios/scenario.ts";
import { commandOf } from "../scenarios/trace.ts";
import type { Side } from "../side.ts";

const EXTENSIONS_DIR = ".github/extensions";

/** Each entry once, though several hosts load it. */
export function hooksOf(side: Side): Hook[] {
  const hooks = (side.chosen ?? side.configured).flatMap((host) => side.config(host).hooks);
  return [...new Map(hooks.toReversed().map((hook) => [canonical(hook.place), hook])).values()].reverse();
}

/** The same for a hook wherever its entry moves. */
export function identityOf({ on, start }: Hook): string {
  return canonical([on, start]);
}

/** What reviewers should read, since it runs on the machine of everyone who opens the repo with an agent. */
export function addedHookCode(base: Side, head: Side): LintFinding[] {
  const known = new Set(hooksOf(base).map(identityOf));
  const hooks = hooksOf(head)
    .filter((hook) => !known.has(identityOf(hook)) && !isGuard(hook))
    .map((hook) => ({ ...hook.commandPlace, what: `a ${hook.event} hook, ${shortened(commandOf(hook), 80)}` }));
  const extensions = filesBelow(head.tree, EXTENSIONS_DIR)
    .filter(({ path }) => !base.tree.entry(path))
    .map(({ path }) => ({ ...startOf(path), what: "extension code, which can set hooks of its own" }));
  return [...hooks, ...extensions].map(({ what, ...place }) =>
    raise("hook-added", {
      ...place,
      message: `This change adds ${what}. Agents run it unasked, so review it as code.`,
    }),
  );
}

/** Without an assignment nothing is managed, so deleting it would free the files that it lists. */
export function removedAssignment(base: Side, head: Side): LintFinding[] {
  const managed = Object.keys(base.assignment?.files ?? {});
  const remaining = managed.find((path) => head.tree.entry(path));
  if (remaining === undefined || head.tree.entry(ASSIGNMENT_FILE)) return [];
  const message = `This change deletes the assignment, but keeps ${remaining}, which your org manages. Restore it.`;
  return [raise("assignment-removed", { ...startOf(ASSIGNMENT_FILE), message })];
}

/** The config, scenarios and named scripts that differ. A script can load other files, so there may be more. */
export function changedHookFiles(base: Side, head: Side): string[] {
  const paths = [base, head].flatMap((side) => [
    ...HOOK_FOLDERS.flatMap((folder) => filesBelow(side.tree, folder))
      .map(({ path }) => path)
      .filter((path) => !path.startsWith(LOGS_DIR)),
    ...side.configured.flatMap((host) => side.config(host).files),
    ...hooksOf(side).flatMap(side.scriptsOf),
    ...side.scenarios.flatMap(({ place }) => place?.file ?? []),
    ...(side.scenarioFiles ?? []).map(({ path }) => path),
  ]);
  return [...new Set(paths)].filter((path) => readText(base.tree, path) !== readText(head.tree, path));
}
