import { afterAll } from "vitest";
import { commitAll, type Files, git, makeFolder, removeFolder, writeFiles } from "./repo.ts";

const folders: string[] = [];
afterAll(() => folders.splice(0).forEach(removeFolder));

/** A folder that is removed when the test file ends. */
export function tempFolder(files: Files = {}) {
  const root = makeFolder();
  folders.push(root);
  writeFiles(root, files);
  return root;
}

/** The same, as a git repo with one commit. */
export function tempRepo(files: Files = {}) {
  const root = tempFolder(files);
  git(root, "init", "--quiet");
  commitAll(root, "Start");
  return root;
}
