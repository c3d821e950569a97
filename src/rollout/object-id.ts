import { createHash } from "node:crypto";
import { type EntryKind, isFile, type RepoTree } from "../repo/tree.ts";

export const GIT_MODES = {
  file: "100644",
  executable: "100755",
  symlink: "120000",
  directory: "40000",
  submodule: "160000",
} as const satisfies Record<EntryKind, string>;

/** A tree that may know its objects' ids, and so can be compared without reading them. */
export interface IdTree extends RepoTree {
  idOf?(path: string): string | undefined;
}

export function blobId(content: Buffer): string {
  return objectId("blob", content);
}

/** The id that git gives, or would give, to what is at `path`. */
export function idAt(tree: IdTree, path: string): string | undefined {
  if (tree.idOf) return tree.idOf(path);
  const entry = tree.entry(path);
  if (entry?.kind === "directory") return treeId(tree, path);
  const content = entry && (isFile(entry) || entry.kind === "symlink") ? tree.read(path) : undefined;
  return content && blobId(content);
}

export function treeId(tree: RepoTree, directory: string): string {
  const rows = tree.list(directory).map(({ path, kind }) => {
    const name = path.slice(path.lastIndexOf("/") + 1);
    return {
      order: Buffer.from(kind === "directory" ? `${name}/` : name),
      bytes: [Buffer.from(`${GIT_MODES[kind]} ${name}\0`), Buffer.from(idAt(tree, path) ?? "", "hex")],
    };
  });
  rows.sort((a, b) => Buffer.compare(a.order, b.order));
  return objectId("tree", Buffer.concat(rows.flatMap(({ bytes }) => bytes)));
}

function objectId(type: string, content: Buffer): string {
  return createHash("sha1").update(`${type} ${content.length}\0`).update(content).digest("hex");
}

/** A fingerprint of plain data. These are stored on GitHub, so the recipe must not change. */
export function digestOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 32);
}

/** By code unit, which is the same in every locale. */
export function byText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}
