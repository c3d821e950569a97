import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { type BuildOptions, build, type Plugin } from "esbuild";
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

const PRESET_TRIMS: [unwanted: RegExp, replacement: string][] = [
  // Half of the preset is a copy of lodash, for allow-lists, which we do not use.
  [/= requireRegexpStringMatcher\(\);/, "= { matchPatterns: () => [] };"],
  // A repo's own secret scanner would report AWS's example keys.
  [/"\w{13}EXAMPLE"|"[\w/]{30}EXAMPLEKEY"/g, '""'],
];

const leanPreset: Plugin = {
  name: "lean-preset",
  setup(bundler) {
    // esbuild evaluates a module that is required, not imported, only when the `require` runs.
    bundler.onResolve({ filter: new RegExp(`^${PRESET}$`) }, ({ kind }) =>
      kind === "import-statement" ? { path: "preset", namespace: "lazy" } : undefined,
    );
    bundler.onLoad({ filter: /^preset$/, namespace: "lazy" }, () => ({
      contents: `module.exports = { get rules() { return require("${PRESET}").rules } }`,
      resolveDir: ".",
    }));
    bundler.onLoad({ filter: /secretlint-rule-preset-recommend.module.index\.js$/ }, ({ path }) => ({
      contents: PRESET_TRIMS.reduce((code, trim) => code.replace(...trim), readFileSync(path, "utf8")),
    }));
  },
};

const COMMON = {
  bundle: true,
  platform: "node",
  target: "node20",
  legalComments: "none",
  metafile: true,
  write: false,
} as const satisfies BuildOptions;

/** Builds the one file that a governed repo holds. */
export async function buildGuard(): Promise<void> {
  writeFileSync("dist/guard.cjs", await guardSource());
}

export async function guardSource(): Promise<string> {
  const main = await build({
    ...COMMON,
    entryPoints: ["src/guard/main.ts"],
    format: "cjs",
    minify: true,
    plugins: [leanPreset],
  });
  const program = `(function(require){"use strict";var module={};${main.outputFiles[0]?.text}return module.exports})`;
  const digest = createHash("sha256").update(program).digest("hex");
  const start = await build({
    ...COMMON,
    entryPoints: ["src/guard/start.ts"],
    format: "cjs",
    lineLimit: 500,
    define: { PROGRAM: JSON.stringify(program), PROGRAM_DIGEST: JSON.stringify(digest) },
  });
  const notices = `${readFileSync("LICENSE", "utf8").trim()}\n\n${licenceNotices(main.metafile)}`;
  const comment = notices.split("\n").map((line) => `// ${line}`.trimEnd());
  // esbuild leaves control characters in strings as they are, and an editor or a scanner takes such a file for binary.
  const code = start.outputFiles[0]?.text.replace(
    /[^\n -~]/g,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  // One statement: a file that was cut off does not parse, and one comment exempts all of it from a formatter.
  return `${HEADER}\n(() => {\n${code}})();\n\n${comment.join("\n")}\n`;
}
