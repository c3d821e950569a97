import * as z from "zod/mini";
import { fitted } from "../text/markdown.ts";
import { count } from "../text/words.ts";
import type { Fleet } from "./fleet.ts";
import type { FleetReport } from "./fleet-report.ts";
import { digestOf } from "./object-id.ts";
import type { Ledger } from "./policy.ts";
import { readJson } from "./receipt.ts";

const earlierSchema = z.object({ repos: z.array(z.object({ name: z.string(), state: z.string() })) });

export function nextLedger(ledger: Ledger, login: string, { policy, standings }: Fleet): Ledger {
  const required = new Map(Object.entries(ledger.required).map(([check, ids]) => [check, new Set(ids)]));
  for (const { id, requires } of standings) {
    for (const check of requires) required.set(check, (required.get(check) ?? new Set<number>()).add(id));
  }
  const kept = policy.rollout.required_check === false ? [] : [...required.keys()].sort();
  return {
    version: 1,
    authors: [...new Set([...ledger.authors, login])].sort(),
    required: Object.fromEntries(kept.map((check) => [check, [...(required.get(check) ?? [])].sort((a, b) => a - b)])),
  };
}

/** What an auditor cares about. A report is committed only when this changes. */
export function digestOfStates({ repos, exceptions }: FleetReport, ledger: Ledger): string {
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
  const before = new Map(readJson(earlier, earlierSchema)?.repos.map(({ name, state }) => [name, state]));
  const news = repos
    .filter(({ name, state }) => before.get(name) !== state)
    .map(({ name, state }) => `${name}: ${before.get(name) ?? "new"} -> ${state}`);
  const subject = `Report of ${generatedAt.slice(0, 19)}Z: ${count(news.length, "repo")} changed state`;
  return `${subject}\n\n${fitted(news, 20_000, (more) => `And ${more} more.`)}`.trim();
}
