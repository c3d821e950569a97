import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { html } from "../../src/report/fleet/html-template.ts";
import { hooksteward, PROJECT_ROOT } from "../support/run.ts";

const COLUMNS = 104;
const CELL = { width: 8.4, height: 20, margin: 18 };
const COLOURS = {
  31: "#ff7b72",
  32: "#3fb950",
  33: "#d29922",
  34: "#58a6ff",
  35: "#bc8cff",
  36: "#39c5cf",
  39: "#e6edf3",
};

/** Lays coloured text out as a terminal would, in runs of one style. */
function runsOf(output: string) {
  const runs = [];
  let [row, column, colour, weight] = [0, 0, 39, 22];
  for (const [index, piece] of output.split(new RegExp(`${"\x1b"}\\[(\\d+)m`)).entries()) {
    if (index % 2 === 1) {
      if (piece in COLOURS) colour = Number(piece);
      else weight = Number(piece);
      continue;
    }
    for (const character of piece) {
      if (character === "\n" || column === COLUMNS) [row, column] = [row + 1, 0];
      if (character === "\n") continue;
      const last = runs.at(-1);
      if (last?.row === row && last.colour === colour && last.weight === weight) last.text += character;
      else runs.push({ row, column, colour, weight, text: character });
      column++;
    }
  }
  return runs;
}

function draw(output: string) {
  const runs = runsOf(output);
  const width = Math.round(COLUMNS * CELL.width + 2 * CELL.margin);
  const height = (runs.at(-1).row + 1) * CELL.height + 2 * CELL.margin;
  const texts = runs.map(({ row, column, colour, weight, text }) => {
    const [x, y] = [(CELL.margin + column * CELL.width).toFixed(1), CELL.margin + 14 + row * CELL.height];
    const [fill, bold] = [weight === 2 ? "#9198a1" : COLOURS[colour], weight === 1 ? "bold" : "normal"];
    return html`<text x="${x}" y="${y}" textLength="${(text.length * CELL.width).toFixed(1)}" fill="${fill}" font-weight="${bold}">${text.replaceAll(" ", "\u00a0")}</text>\n`;
  });
  return html`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="ui-monospace,Menlo,Consolas,monospace" font-size="14">
<rect width="100%" height="100%" rx="8" fill="#0d1117"/>
${texts}</svg>
`.markup;
}

// To draw it again: npx vitest run test/project/picture.test.ts --update
test("the README's picture is what check prints", async () => {
  const args = ["check", "examples/faulty-hooks"];
  const { stdout } = await hooksteward(args, {
    cwd: PROJECT_ROOT,
    env: { FORCE_COLOR: "1", COLUMNS: String(COLUMNS) },
  });
  const paragraphs = stdout.split("\n\n");
  const lostDeny = paragraphs.find((text) =>
    stripVTControlCharacters(text).startsWith('failed: "blocks a force push"'),
  );
  const excerpt = [`$ hooksteward ${args.join(" ")}`, paragraphs[0], lostDeny, "…", ...paragraphs.slice(-2)];
  await expect(draw(excerpt.join("\n\n"))).toMatchFileSnapshot(join(PROJECT_ROOT, "docs/check.svg"));
});
