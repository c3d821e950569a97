import { posix } from "node:path";
import { HOOKS_DIR } from "../../repo/layout.ts";
import { type RepoTree, resolveEntry } from "../../repo/tree.ts";

export const CLAUDE_SETTINGS_FILES = [".claude/settings.json", ".claude/settings.local.json"];

/** In loading order, after the hook files. */
export const SETTINGS_FILES = [
  ...CLAUDE_SETTINGS_FILES,
  ".github/copilot/settings.json",
  ".github/copilot/settings.local.json",
];

/**
 * The hook files in Copilot CLI's order: level by level, and in reverse name order within each. It looks into a linked
 * folder but no deeper, and loads a file once however many links lead to it.
 */
export function findHookFiles(tree: RepoTree): string[] {
  const files = new Map<string, string>();
  const folders = [{ path: HOOKS_DIR, real: resolveEntry(tree, HOOKS_DIR)?.path, linked: false }];
  for (const folder of folders) {
    const entries = folder.real === undefined ? [] : tree.list(folder.real);
    for (const entry of entries.toSorted((a, b) => Buffer.compare(Buffer.from(b.path), Buffer.from(a.path)))) {
      const name = posix.basename(entry.path);
      if (name.startsWith(".")) continue;
      const target = (entry.kind === "symlink" && resolveEntry(tree, entry.path)) || entry;
      const path = `${folder.path}/${name}`;
      if (target.kind === "directory" && !folder.linked) {
        folders.push({ path, real: target.path, linked: entry.kind === "symlink" });
      }
      if (target.kind !== "directory" && name.endsWith(".json") && !files.has(target.path))
        files.set(target.path, path);
    }
  }
  return [...files.values()];
}
