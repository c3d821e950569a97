import { rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { buildGuard } from "./build-guard.ts";
import { buildSchemas } from "./build-schemas.ts";
import { licenceNotices } from "./licences.ts";

rmSync("dist", { recursive: true, force: true });

const { metafile } = await build({
  entryPoints: { cli: "src/cli/main.ts", action: "src/action/main.ts" },
  outdir: "dist",
  bundle: true,
  // Each command is a chunk of its own, so that none pays for loading another.
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  mainFields: ["module", "main"],
  metafile: true,
  legalComments: "none",
  minify: true,
  lineLimit: 500,
  banner: {
    js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);',
  },
});
writeFileSync("dist/licenses.txt", `${licenceNotices(metafile)}\n`);

await buildGuard();
buildSchemas();
