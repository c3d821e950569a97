import { chmodSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { applyEdits } from "jsonc-parser";
import { folderTree } from "../../repo/folder-tree.ts";
import { isFile, resolveEntry } from "../../repo/tree.ts";
import type { Fix } from "../rules/rule.ts";
import { type LintOptions, lint } from "./index.ts";

export interface AppliedFix {
  rule: string;
  file: string;
  description: string;
}

/** Makes every safe fix in a working tree. A fix can bring the next fault to light, so it looks again after each round. */
export function fixFolder(root: string, options: LintOptions = {}): AppliedFix[] {
  const applied: AppliedFix[] = [];
  for (let before = -1; before < applied.length; ) {
    before = applied.length;
    const changed = new Set<string>();
    for (const { rule, fix } of lint(folderTree(root), options)) {
      const target = fix && resolveEntry(folderTree(root), fix.file);
      if (!fix || !target || !isFile(target) || changed.has(target.path)) continue;
      if (!applyFix(join(root, target.path), fix)) continue;
      changed.add(target.path);
      applied.push({ rule, file: fix.file, description: fix.description });
    }
  }
  return applied;
}

function applyFix(path: string, fix: Fix): boolean {
  if ("executable" in fix) {
    const { mode } = statSync(path);
    chmodSync(path, mode | ((mode & 0o444) >> 2));
    return statSync(path).mode !== mode;
  }
  const bytes = readFileSync(path);
  const text = bytes.toString();
  // Bytes that are not UTF-8 would not survive being written back.
  if (!bytes.equals(Buffer.from(text))) return false;
  writeFileSync(path, applyEdits(text, fix.edits));
  return true;
}
