import { diff3Merge, diffIndices } from "node-diff3";
import { mergeBase, treeOf } from "./history.ts";
import { type Entry, isBinary, type ObjectStore } from "./objects.ts";
import { type Change, childrenOf, folder, isFolder, sameEntry } from "./trees.ts";

const CONFLICT = Symbol("conflict");
type Merged = Entry | undefined | typeof CONFLICT;

/** A text file's lines with their endings. Latin-1 keeps every byte as it is. */
function linesOf(store: ObjectStore, entry: Entry | undefined): string[] | undefined {
  if (!entry) return [];
  if (!entry.mode.startsWith("100")) return undefined;
  const blob = store.get("blob", entry.oid);
  return isBinary(blob) ? undefined : (blob.content.toString("latin1").match(/[^\n]*\n|[^\n]+/g) ?? []);
}

function mergeFiles(store: ObjectStore, base: Entry, ours: Entry, theirs: Entry): Merged {
  const [original, left, right] = [base, ours, theirs].map((entry) => linesOf(store, entry));
  if (!original || !left || !right) return CONFLICT;
  const regions = diff3Merge(left, original, right);
  if (regions.some((region) => region.conflict)) return CONFLICT;
  const content = Buffer.from(regions.flatMap((region) => region.ok ?? []).join(""), "latin1");
  return { mode: ours.mode === base.mode ? theirs.mode : ours.mode, oid: store.addBlob(content).oid };
}

function mergeEntries(store: ObjectStore, base?: Entry, ours?: Entry, theirs?: Entry): Merged {
  if (sameEntry(ours, theirs) || sameEntry(base, theirs)) return ours;
  if (sameEntry(base, ours)) return theirs;
  if ([ours, theirs].some((side) => side && !isFolder(side))) {
    return base && ours && theirs ? mergeFiles(store, base, ours, theirs) : CONFLICT;
  }
  const sides = [base, ours, theirs].map((side) => childrenOf(store, side));
  const entries: [string, Entry][] = [];
  for (const name of new Set(sides.flatMap((side) => [...side.keys()]))) {
    const merged = mergeEntries(store, ...sides.map((side) => side.get(name)));
    if (merged === CONFLICT) return CONFLICT;
    if (merged) entries.push([name, merged]);
  }
  return entries.length > 0 ? folder(store.addTree(entries).oid) : undefined;
}

/** The merged tree's id, or nothing on a conflict. Unlike git, it does not follow renames. */
export function mergeTrees(store: ObjectStore, base: string, ours: string, theirs: string): string | undefined {
  const merged = mergeEntries(store, folder(base), folder(ours), folder(theirs));
  return merged === CONFLICT ? undefined : (merged ?? store.emptyTree).oid;
}

export function mergeCommits(store: ObjectStore, ours: string, theirs: string): string | undefined {
  const base = mergeBase(store, ours, theirs)?.oid;
  return mergeTrees(store, treeOf(store, base), treeOf(store, ours), treeOf(store, theirs));
}

export function countLines(store: ObjectStore, changes: Change[]): { additions: number; deletions: number } {
  const counts = { additions: 0, deletions: 0 };
  for (const change of changes) {
    const [before = [], after = []] = [change.before, change.after].map((entry) => linesOf(store, entry));
    for (const hunk of diffIndices(before, after)) {
      counts.deletions += hunk.buffer1Content.length;
      counts.additions += hunk.buffer2Content.length;
    }
  }
  return counts;
}
