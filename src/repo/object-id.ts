import { createHash } from "node:crypto";
import { GIT_MODES } from "./git-modes.ts";
import { isFile, type RepoTree } from "./tree.ts";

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
