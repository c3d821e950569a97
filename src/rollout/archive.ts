import * as z from "zod/mini";
import { parseJsonAs } from "../text/json.ts";
import { fitted } from "../text/markdown.ts";
import { count } from "../text/words.ts";
import { digestOf } from "./digest.ts";
import type { FleetReport } from "./fleet-report.ts";
import type { StoredLedger } from "./ledger.ts";

const earlierSchema = z.object({ repos: z.array(z.object({ name: z.string(), state: z.string() })) });

/** What an auditor cares about. A report is committed only when this changes. */
export function digestOfStates({ repos, exceptions }: FleetReport, ledger: StoredLedger): string {
  const states = repos.map(({ name, state, holds, pullRequest }) => [
    name,
    state,
    holds,
    pullRequest?.status === "declined",
  ]);
  return digestOf([states, exceptions, ledger]);
}

/** JSON with a line for each repo, so that `git log -G` tells one repo's story. */
export function archivedReport({ repos, ...rest }: FleetReport): string {
  const lines = repos.map(({ url, changes, ...evidence }) => `    ${JSON.stringify(evidence)}`).join(",\n");
  return `${JSON.stringify(rest, null, 2).slice(0, -2)},\n  "repos": [\n${lines}\n  ]\n}\n`;
}

/** A commit message that says which repos changed state. */
export function describeNews(earlier: Buffer | undefined, { repos, generatedAt }: FleetReport): string {
  const before = new Map(parseJsonAs(earlier, earlierSchema)?.repos.map(({ name, state }) => [name, state]));
  const news = repos
    .filter(({ name, state }) => before.get(name) !== state)
    .map(({ name, state }) => `${name}: ${before.get(name) ?? "new"} -> ${state}`);
  const subject = `Report of ${generatedAt.slice(0, 19)}Z: ${count(news.length, "repo")} changed state`;
  return `${subject}\n\n${fitted(news, 20_000, (more) => `And ${more} more.`)}`.trim();
}
