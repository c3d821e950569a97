import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

/** The root of the git repo that holds `folder`, or else the folder itself. */
export function repoRoot(folder: string): string {
  for (let above = resolve(folder); above !== dirname(above); above = dirname(above)) {
    if (existsSync(join(above, ".git"))) return above;
  }
  return resolve(folder);
}
