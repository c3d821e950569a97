import type { RepoReport } from "../rollout/fleet-report.ts";
import { CHECK_NAME } from "../rollout/names.ts";
import { shortened } from "../text/words.ts";
import { ACTOR, type Actor, loginOf } from "./logins.ts";
import { objectField } from "./objects.ts";
import type { Lookup, Need } from "./reader.ts";
import { type Nodes, OPEN_PULL_FIELDS, type OpenPulls } from "./repo-query.ts";

/** The `external_id` of a check run that came to no verdict. */
export const UNFINISHED = "unfinished";

interface RawCause {
  oid: string;
  committedDate: string;
  author: { name: string | null; user: { login: string } | null } | null;
  associatedPullRequests: Nodes<{ url: string; mergedAt: string | null; mergedBy: Actor }> | null;
}

/** Git takes an author's name of any length, and the report keeps it. */
const MOST_NAME = 100;

/** The last commit, up to `head`, that changed `path`. */
export function lastChange(repo: string, head: string, path: string): Lookup<RepoReport["cause"]> {
  const commit = `oid committedDate author { name user { login } } associatedPullRequests(first: 3) { nodes { url mergedAt mergedBy ${ACTOR} } }`;
  return {
    key: `last change ${repo} ${head} ${path}`,
    field: objectField(
      head,
      `... on Commit { history(first: 1, path: ${JSON.stringify(path)}) { nodes { ${commit} } } }`,
    ),
    parse(data: { history: Nodes<RawCause> } | null) {
      const found = data?.history.nodes[0];
      if (!found) return null;
      const pull = found.associatedPullRequests?.nodes.find(({ mergedAt }) => mergedAt !== null);
      return {
        commit: found.oid,
        author: found.author?.user?.login ?? shortened(found.author?.name ?? "someone", MOST_NAME),
        at: found.committedDate,
        pullRequestUrl: pull?.url ?? null,
        merge: pull?.mergedAt ? { by: loginOf(pull.mergedBy) ?? null, at: pull.mergedAt } : null,
      };
    },
    bytes: () => 400,
  };
}

/** The heads of a repo's open pull requests into `base` on which the App has given no verdict. */
export function uncheckedHeads(need: Need, repo: string, first: OpenPulls, base: string, appId: number): string[] {
  const heads = new Set<string>();
  for (let page: OpenPulls | undefined = first; page; ) {
    for (const { headRefOid, baseRefName } of page.nodes) if (baseRefName === base) heads.add(headRefOid);
    page = page.pageInfo.hasNextPage ? need(openPullsAfter(repo, page.pageInfo.endCursor)) : undefined;
  }
  return [...heads].filter((head) => !need(hasVerdict(repo, head, appId)));
}

function openPullsAfter(repo: string, cursor: string | null): Lookup<OpenPulls> {
  return {
    key: `open pulls ${repo} ${cursor}`,
    field: `pullRequests(states: [OPEN], first: 100, after: ${JSON.stringify(cursor)}) { ${OPEN_PULL_FIELDS} }`,
    parse: (data: OpenPulls) => data,
  };
}

function hasVerdict(repo: string, head: string, appId: number): Lookup<boolean> {
  const runs = `checkRuns(first: 5, filterBy: { checkName: "${CHECK_NAME}", checkType: LATEST }) { nodes { externalId } }`;
  return {
    key: `verdict ${repo} ${head}`,
    field: objectField(
      head,
      `... on Commit { checkSuites(first: 2, filterBy: { appId: ${appId} }) { nodes { ${runs} } } }`,
    ),
    parse: (data: { checkSuites: Nodes<{ checkRuns: Nodes<{ externalId: string | null }> }> } | null) =>
      Boolean(
        data?.checkSuites.nodes.some(({ checkRuns }) =>
          checkRuns.nodes.some(({ externalId }) => externalId !== UNFINISHED),
        ),
      ),
    bytes: (found) => (found ? 100 : undefined),
  };
}

export interface FolderVersion {
  /** The commit that was named, in full. */
  named: string;
  tree: string;
  /** The last commit up to that one that changed the folder. */
  last: { commit: string; committedAt: number; depth: number } | undefined;
}

interface RawVersion {
  oid?: string;
  tree: { oid: string };
  history: Nodes<{ oid: string; committedDate: string; history: { totalCount: number } }>;
}

/** Null when no commit has that id. */
export function folderVersion(commit: string, folder: string): Lookup<FolderVersion | null> {
  const last = `history(first: 1, path: ${JSON.stringify(folder)}) { nodes { oid committedDate history(first: 1) { totalCount } } }`;
  return {
    key: `version ${commit} ${folder}`,
    field: `object(expression: ${JSON.stringify(commit)}) { ... on Commit { oid tree { oid } ${last} } }`,
    parse(data: RawVersion | null) {
      // A branch can be named like a commit.
      if (!data?.oid?.startsWith(commit)) return null;
      const [found] = data.history.nodes;
      return {
        named: data.oid,
        tree: data.tree.oid,
        last: found && {
          commit: found.oid,
          committedAt: Date.parse(found.committedDate),
          depth: found.history.totalCount,
        },
      };
    },
    bytes: (version) => (version ? 300 : undefined),
  };
}
