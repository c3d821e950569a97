import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { tokenizer, tokTypes } from "acorn";
import { type BuildOptions, build, type Metafile, type Plugin } from "esbuild";
import manifest from "../package.json" with { type: "json" };
import { licenceNotices } from "./licences.ts";

const HEADER = `// Hooksteward guard ${manifest.version}. Do not edit: "hooksteward init" or the App replaces this file.
// @generated from src/guard in Hooksteward, where "npm run bundle" gives the same bytes. Licences are at the end.
// @ts-nocheck
/* eslint-disable */
// deno-lint-ignore-file
// deno-fmt-ignore-file
// biome-ignore-all lint: generated
// biome-ignore-all assist: generated
// biome-ignore-all format: generated
// prettier-ignore`;

const COMMON = {
  bundle: true,
  format: "cjs",
  platform: "node",
  target: "node20",
  legalComments: "none",
  metafile: true,
  write: false,
} as const satisfies BuildOptions;

/** Modules that most calls never use, and whose exports are all functions. */
const RARELY_USED = /[\\/](?:parse-settings|secretlint|otlp)\.ts$/;

/** Bundles each of those apart, behind functions that evaluate it on first use. */
function evaluateLazily(metafiles: Metafile[]): Plugin {
  return {
    name: "evaluate-lazily",
    setup(bundler) {
      bundler.onLoad({ filter: RARELY_USED }, async ({ path }) => {
        const { outputFiles, metafile } = await build({ ...COMMON, entryPoints: [path], plugins: [trimSecretlint] });
        metafiles.push(metafile);
        const names = Object.keys(await import(pathToFileURL(path).href));
        const contents = [
          `function evaluate(module) {\n${outputFiles[0]?.text}\nreturn module.exports }`,
          "let evaluated",
          ...names.map((name) => `export const ${name} = (...args) => (evaluated ??= evaluate({})).${name}(...args)`),
        ];
        return { contents: contents.join("\n") };
      });
    },
  };
}

export const trimSecretlint: Plugin = {
  name: "trim-secretlint",
  setup(bundler) {
    bundler.onLoad({ filter: /secretlint-rule-preset-recommend.module.index\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8")
        // Half of the preset is a copy of lodash, for allow-lists, which we do not use.
        .replace("= requireRegexpStringMatcher();", "= { matchPatterns: () => [] };")
        // A repo's own secret scanner would report AWS's example keys.
        .replace(/"\w{13}EXAMPLE"|"[\w/]{30}EXAMPLEKEY"/g, '""'),
    }));
  },
};

/** Builds the one file that a governed repo holds. */
export async function buildGuard(): Promise<void> {
  writeFileSync("dist/guard.cjs", await guardSource());
}

export async function guardSource(): Promise<string> {
  const metafiles: Metafile[] = [];
  const main = await build({
    ...COMMON,
    entryPoints: ["src/guard/main.ts"],
    minify: true,
    lineLimit: 500,
    plugins: [evaluateLazily(metafiles)],
  });
  const program = fitForComment(
    `(function(require){"use strict";var module={};${main.outputFiles[0]?.text}return module.exports})`,
  );
  const digest = createHash("sha256").update(program).digest("hex");
  const start = await build({
    ...COMMON,
    entryPoints: ["src/guard/start.ts"],
    define: { PROGRAM_DIGEST: JSON.stringify(digest) },
  });
  const outputs = Object.assign({}, ...[main.metafile, ...metafiles].map((metafile) => metafile.outputs));
  const notices = `${readFileSync("LICENSE", "utf8").trim()}\n\n${licenceNotices({ inputs: {}, outputs })}`;
  const comment = notices.split("\n").map((line) => `// ${line}`.trimEnd());
  // One statement: a file that was cut off does not parse, and one comment exempts all of it from a formatter.
  const statement = `((program) => {\n${start.outputFiles[0]?.text}})(function () {/*\n${program}\n*/});`;
  return `${HEADER}\n${statement}\n\n${comment.join("\n")}\n`;
}

/** The same program, in printable ASCII and with nothing in it that would end a block comment. */
function fitForComment(program: string): string {
  let [text, copied] = ["", 0];
  for (const { type, end } of tokenizer(program, { ecmaVersion: "latest" })) {
    if (type !== tokTypes.regexp) continue;
    const close = program.lastIndexOf("/", end - 1);
    if (program[close - 1] !== "*") continue;
    text += `${program.slice(copied, close)}(?:)`;
    copied = close;
  }
  // What is left stands in a string or a character class, where an escape changes nothing.
  return (text + program.slice(copied))
    .replaceAll("*/", "*\\/")
    .replace(/[^\n -~]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
