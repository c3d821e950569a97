import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { folderTree } from "../../src/repo/folder-tree.ts";
import { gitTree } from "../../src/repo/git-tree.ts";
import { filesBelow, type RepoTree } from "../../src/repo/tree.ts";
import { tempRepo } from "../support/temp.ts";

const files = {
  ".github/hooks/a.json": "{}",
  ".github/hooks/empty": "",
  ".github/hooks/bin/run.sh": { content: "exit 0\n", mode: "755" },
  ".github/link": { symlink: "hooks/a.json" },
  "odd [name]*/é ü.txt": "accents",
  ":(top)magic/a": "pathspec",
  ...Object.fromEntries(Array.from({ length: 40 }, (_, n) => [`packages/p${n}/src/index.js`, `// ${n}\n`])),
};
const root = tempRepo(files);

function contents(tree: RepoTree) {
  return filesBelow(tree, "")
    .filter(({ path }) => !path.startsWith(".git/"))
    .map(({ path, kind }) => [path, kind, String(tree.read(path))])
    .sort();
}

test.each(["", ".github", "packages"])("a commit reads as its checkout does, from the folder '%s'", (folder) => {
  expect(contents(gitTree(join(root, folder), "HEAD"))).toEqual(contents(folderTree(join(root, folder))));
});

test("the order of questions changes no answer", () => {
  const paths = [...Object.keys(files).slice(0, 8), "", ".github", ".github/hooks", "nope/x", ".github/link/x"];
  const onDisk = folderTree(root);
  fc.assert(
    fc.property(fc.shuffledSubarray(paths), (asked) => {
      const tree = gitTree(root, "HEAD");
      for (const path of asked) {
        expect(tree.entry(path)).toEqual(onDisk.entry(path));
        expect(tree.read(path)).toEqual(onDisk.read(path));
        if (path) expect(tree.list(path).length).toBe(onDisk.list(path).length);
      }
    }),
    { seed: 1, numRuns: 10 },
  );
});
