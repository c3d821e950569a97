import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { hooksteward, PROJECT_ROOT, plainEnv } from "../support/run.ts";
import { tempFolder } from "../support/temp.ts";

const CONFIG = ".github/hooks/a.json";
const FILES = { [CONFIG]: JSON.stringify({ hooks: { sessionEnd: [{ command: "echo" }] } }), "pgdata/base": "" };

test("a config past the size limit is refused by name", async () => {
  const root = tempFolder(FILES);
  truncateSync(join(root, CONFIG), 300 * 1024 * 1024);
  const { code, stderr } = await hooksteward(["check", "--no-run", root]);
  expect({ code, stderr }).toEqual({
    code: 2,
    stderr: expect.stringMatching(/^hooksteward: \S+a\.json .* 256 MiB.*\n$/),
  });
});

describe.skipIf(process.platform === "win32")("what the user may not read (needs a Unix)", () => {
  /** Root may read anything, so it runs a copy of the CLI as nobody. */
  function checkWithClosed(path: string) {
    const [root, program] = [tempFolder(FILES), tempFolder()];
    cpSync(join(PROJECT_ROOT, "dist"), program, { recursive: true });
    for (const folder of [root, program]) chmodSync(folder, 0o755);
    chmodSync(join(root, path), 0);
    onTestFinished(() => chmodSync(join(root, path), 0o755));
    const user = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};
    const options = { ...user, cwd: root, env: plainEnv(), encoding: "utf8" } as const;
    return spawnSync(process.execPath, [join(program, "cli.js"), "check", "--no-run"], options);
  }

  test("is passed over away from the hooks", () => {
    expect(checkWithClosed("pgdata")).toMatchObject({ status: 0, stderr: "" });
  });

  test.each([".github/hooks", CONFIG])("stops the check if it is %s", (path) => {
    expect(checkWithClosed(path)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`${path} cannot be read`),
    });
  });
});
