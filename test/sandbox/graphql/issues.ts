import { changesSince, commitsBetween } from "../git/history.ts";
import { changeKind } from "../json/git.ts";
import { issueNodeId, nodeId, timestamp } from "../json/ids.ts";
import { associationOf, commentPage, issuePage } from "../json/issues.ts";
import { findLabel, isPull } from "../model/issues.ts";
import { hasConflict, mergeState } from "../model/merging.ts";
import { usesMergeQueue } from "../model/protection.ts";
import { HEADS } from "../model/refs.ts";
import type { Comment, Issue, Label, Pull, Repo } from "../model/types.ts";
import { actorView } from "./accounts.ts";
import { rollupView } from "./checks.ts";
import { commitView } from "./git.ts";
import { refView } from "./refs.ts";
import { repositoryView } from "./repository.ts";
import { connection, needing, type Order, ordered, type Paging, refuseRest, type Scope, type View } from "./view.ts";

const CHANGE_TYPES = { added: "ADDED", removed: "DELETED", modified: "MODIFIED" };
const TIMELINE_TYPES = { closed: ["CLOSED_EVENT", "ClosedEvent"], open: ["REOPENED_EVENT", "ReopenedEvent"] } as const;

interface Selection extends Paging {
  states?: string[];
  labels?: string[];
  orderBy?: Order;
}

function stateOf(issue: Issue): string {
  return isPull(issue) && issue.merge ? "MERGED" : issue.state.toUpperCase();
}

function selected(
  scope: Scope,
  issues: Issue[],
  args: Selection,
  { states = args.states, labels = args.labels }: Selection = {},
): View {
  const wanted = issues
    .filter((issue) => !states || states.includes(stateOf(issue)))
    .filter((issue) => !labels || labels.some((name) => findLabel(issue.labels, name)));
  const sorted = ordered(wanted, args.orderBy, { UPDATED_AT: (issue) => issue.updatedAt });
  return connection(sorted, args, (issue) => issueView(scope, issue));
}

export function pullsConnection(scope: Scope, repo: Repo, pulls: () => Pull[]): unknown {
  return needing(
    scope,
    repo,
    "pull_requests=read",
    (args: Selection & { headRefName?: string; baseRefName?: string }) => {
      const { headRefName, baseRefName } = args;
      const matches = ({ head, base }: Pull) =>
        head.branch === (headRefName ?? head.branch) && base.branch === (baseRefName ?? base.branch);
      return selected(scope, pulls().filter(matches), args);
    },
  );
}

export function issuesConnection(scope: Scope, repo: Repo): unknown {
  return needing(scope, repo, "issues=read", (args: Selection & { filterBy?: Selection & { createdBy?: string } }) => {
    const { createdBy, states, labels, ...rest } = args.filterBy ?? {};
    refuseRest("IssueFilters", rest);
    const matches = (issue: Issue) =>
      !isPull(issue) && (!createdBy || issue.author.login.toLowerCase() === createdBy.toLowerCase());
    return selected(scope, repo.hasIssues ? repo.issues.filter(matches) : [], args, { states, labels });
  });
}

export function labelsConnection(holder: { labels: Label[] }): unknown {
  return (args: Paging) => connection(holder.labels, args, (label) => ({ ...label, id: nodeId("LA", label.id) }));
}

function written(scope: Scope, { id, author, body, createdAt, updatedAt }: Issue | Comment): View {
  return {
    databaseId: id,
    body: body ?? "",
    author: () => actorView(scope, author),
    authorAssociation: associationOf(author),
    viewerDidAuthor: author === scope.caller.account,
    createdAt: () => timestamp(createdAt),
    updatedAt: () => timestamp(updatedAt),
  };
}

function commentView(scope: Scope, comment: Comment): View {
  const url = commentPage(scope.world, comment);
  return { __typename: "IssueComment", id: nodeId("IC", comment.id), url, ...written(scope, comment) };
}

function timeline(scope: Scope, { transitions }: Issue, args: Paging & { itemTypes?: string[] }): View {
  const { itemTypes = ["all"] } = args;
  const known: string[] = Object.values(TIMELINE_TYPES).map(([name]) => name);
  refuseRest("timelineItems", Object.fromEntries(itemTypes.map((name) => [name, !known.includes(name)])));
  const items = transitions.filter(({ state }) => itemTypes.includes(TIMELINE_TYPES[state][0]));
  return connection(items, args, ({ state, actor, at }) => ({
    __typename: TIMELINE_TYPES[state][1],
    actor: actorView(scope, actor),
    createdAt: timestamp(at),
  }));
}

function pullFields(scope: Scope, pull: Pull): View {
  const { world } = scope;
  const { repo, head, base, merge, autoMerge } = pull;
  const commitAt = (oid: string) => commitView(scope, repo, world.git.get("commit", oid));
  const changes = () => changesSince(world.git, base.sha, head.sha);
  return {
    __typename: "PullRequest",
    ...{ headRefName: head.branch, headRefOid: head.sha, baseRefName: base.branch, baseRefOid: base.sha },
    headRef: () => refView(scope, head.repo, HEADS + head.branch),
    baseRef: () => refView(scope, repo, HEADS + base.branch),
    headRepository: () => repositoryView(scope, head.repo),
    headRepositoryOwner: () => actorView(scope, head.repo.owner),
    isCrossRepository: head.repo !== repo,
    isDraft: pull.draft,
    isInMergeQueue: pull.mergeGroup !== undefined,
    isMergeQueueEnabled: () => usesMergeQueue(pull),
    merged: merge !== undefined,
    mergedAt: () => timestamp(merge?.at),
    mergedBy: () => actorView(scope, merge?.by),
    mergeCommit: () => (merge ? commitAt(merge.sha) : null),
    mergeable: () => (pull.state === "closed" ? "UNKNOWN" : hasConflict(world, pull) ? "CONFLICTING" : "MERGEABLE"),
    mergeStateStatus: () => mergeState(world, pull).toUpperCase(),
    autoMergeRequest: () =>
      autoMerge
        ? {
            enabledAt: timestamp(autoMerge.at),
            enabledBy: actorView(scope, autoMerge.by),
            mergeMethod: autoMerge.method.toUpperCase(),
          }
        : null,
    statusCheckRollup: needing(scope, repo, "checks|statuses=read", () => rollupView(scope, repo, head.sha)),
    commits: (args: Paging) =>
      connection(commitsBetween(world.git, base.sha, head.sha), args, ({ oid }) => ({ commit: commitAt(oid) })),
    changedFiles: () => changes().length,
    files: (args: Paging) =>
      connection(changes(), args, (change) => ({ path: change.path, changeType: CHANGE_TYPES[changeKind(change)] })),
  };
}

export function issueView(scope: Scope, issue: Issue): View {
  const { number, title, lastEdit } = issue;
  return {
    ...{
      id: issueNodeId(issue),
      number,
      title,
      state: stateOf(issue),
      closed: issue.state === "closed",
      locked: false,
    },
    ...written(scope, issue),
    url: issuePage(scope.world, issue),
    repository: () => repositoryView(scope, issue.repo),
    closedAt: () => timestamp(issue.closedAt),
    editor: () => actorView(scope, lastEdit?.by),
    lastEditedAt: () => timestamp(lastEdit?.at),
    labels: labelsConnection(issue),
    comments: (args: Paging) => connection(issue.comments, args, (comment) => commentView(scope, comment)),
    timelineItems: (args: Paging) => timeline(scope, issue, args),
    ...(isPull(issue)
      ? pullFields(scope, issue)
      : { __typename: "Issue", stateReason: issue.stateReason?.toUpperCase() ?? null }),
  };
}
