import { readFileSync, writeFileSync } from "node:fs";
import { build, type Plugin } from "esbuild";
import manifest from "../package.json" with { type: "json" };
import { licenceNotices } from "./licences.ts";

const HEADER = `// Hooksteward guard ${manifest.version}. Do not edit: "hooksteward init" or the App replaces this file.
// @generated from src/guard in Hooksteward, where "npm run build" gives the same bytes. Licences are at the end.
// @ts-nocheck
/* eslint-disable */
// deno-lint-ignore-file
// deno-fmt-ignore-file
// biome-ignore-all lint: generated
// biome-ignore-all assist: generated
// biome-ignore-all format: generated
// prettier-ignore`;

const PRESET = "@secretlint/secretlint-rule-preset-recommend";

/** esbuild evaluates a module that is required, not imported, only when the `require` runs. */
const lazyPreset: Plugin = {
  name: "lazy-preset",
  setup(bundler) {
    bundler.onResolve({ filter: new RegExp(`^${PRESET}$`) }, ({ kind }) =>
      kind === "import-statement" ? { path: "preset", namespace: "lazy" } : undefined,
    );
    bundler.onLoad({ filter: /^preset$/, namespace: "lazy" }, () => ({
      contents: `module.exports = { get rules() { return require("${PRESET}").rules } }`,
      resolveDir: ".",
    }));
  },
};

/** Builds the one file that a governed repo holds. */
export async function buildGuard(): Promise<void> {
  writeFileSync("dist/guard.cjs", await guardSource());
}

export async function guardSource(): Promise<string> {
  const { outputFiles, metafile } = await build({
    entryPoints: ["src/guard/main.ts"],
    bundle: true,
    // One statement: a file that was cut off does not parse, and one comment exempts all of it from a formatter.
    format: "iife",
    platform: "node",
    target: "node20",
    minify: true,
    lineLimit: 500,
    legalComments: "none",
    plugins: [lazyPreset],
    metafile: true,
    write: false,
  });
  const code = outputFiles[0]?.text.replace(/^"use strict";\(\(\)=>\{/, '(()=>{"use strict";');
  const notices = `${readFileSync("LICENSE", "utf8").trim()}\n\n${licenceNotices(metafile)}`;
  const comment = notices.split("\n").map((line) => `// ${line}`.trimEnd());
  return `${HEADER}\n${code}\n${comment.join("\n")}\n`;
}
