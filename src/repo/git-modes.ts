import type { EntryKind } from "./tree.ts";

export const GIT_MODES = {
  file: "100644",
  executable: "100755",
  symlink: "120000",
  directory: "40000",
  submodule: "160000",
} as const satisfies Record<EntryKind, string>;

const KINDS = new Map(Object.entries(GIT_MODES).map(([kind, mode]) => [Number.parseInt(mode, 8), kind as EntryKind]));

/** Git prints a mode in octal digits, and GitHub's GraphQL API gives its number. */
export function kindOfMode(mode: string | number): EntryKind {
  return KINDS.get(typeof mode === "string" ? Number.parseInt(mode, 8) : mode) ?? "file";
}
