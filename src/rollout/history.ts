import type { Assignment, ManagedFile } from "../guard/assignment.ts";
import { ASSIGNMENT_FILE } from "../repo/layout.ts";
import { digestOfChanges, treeDifference } from "./changes.ts";
import { describeFile } from "./desired.ts";
import { parseAssignment } from "./managed.ts";
import { type Receipt, readMark, readStamp, receiptSchema } from "./receipt.ts";
import type { Commit, GitObjects, Pull, RepoSnapshot } from "./snapshot.ts";

export interface OurPull extends Pull {
  ours: boolean;
  receipt: Receipt | undefined;
  /** Whether no one else has edited the body since we wrote it. */
  trusted: boolean;
}

/** What has passed between Hooksteward and one repo. Lists are newest first. */
export interface History {
  merged: OurPull[];
  /** Closed unmerged since the last merge. */
  closed: OurPull[];
  /** The open pull request from our branch, even if someone else opened it. */
  open: OurPull | undefined;
  /** Absent before the first delivery, and after a removal. */
  delivered: Delivery | undefined;
  /** The digest of the change on our branch, unless a person has added to it. */
  onBranch: string | undefined;
}

export interface Delivery {
  assignment: Assignment;
  /** The assignment's files, and itself. */
  managed: Record<string, ManagedFile>;
}

/** How far to walk back from a branch's head to find our commit. */
const MOST_COMMITS = 20;

export function readHistory(repo: RepoSnapshot, objects: GitObjects, authors: Set<string>): History {
  const pulls = repo.pulls.map((pull) => ({
    ...pull,
    ours: authors.has(pull.author ?? ""),
    receipt: readMark(pull.body, receiptSchema),
    trusted: authors.has(pull.editor ?? ""),
  }));
  const ours = pulls.filter((pull) => pull.ours);
  const merged = ours.filter(({ state }) => state === "MERGED");
  const open = pulls.find(({ state }) => state === "OPEN");
  const commits = pulls.find(({ head }) => head === repo.branch?.id)?.commits ?? 0;
  return {
    merged,
    closed: ours.filter(({ state, number }) => state === "CLOSED" && number > (merged[0]?.number ?? 0)),
    open,
    delivered: merged[0] && deliveryOf(merged[0], objects, authors),
    onBranch: repo.branch && open?.ours !== false ? untouchedChange(repo.branch, commits, objects) : undefined,
  };
}

/** A repo's writers can rewrite our branch and the merge. So this trusts only a body or a commit that is provably ours. */
function deliveryOf(pull: OurPull, objects: GitObjects, authors: Set<string>): Delivery | undefined {
  const content = (): Buffer | undefined => {
    if (pull.receipt && pull.trusted) {
      return pull.receipt.delivers ? objects.blob(pull.receipt.delivers.assignment) : undefined;
    }
    const signed = firstParents(objects.commit(pull.head), objects).at(-1);
    return signed && authors.has(signed.signedAuthor ?? "")
      ? objects.tree(signed.tree).read(ASSIGNMENT_FILE)
      : undefined;
  };
  return deliveryIn(content());
}

/** Many repos hold the same assignment, as the same cached bytes. */
const deliveries = new WeakMap<Buffer, Delivery>();

function deliveryIn(content: Buffer | undefined): Delivery | undefined {
  if (!content || deliveries.has(content)) return content && deliveries.get(content);
  const assignment = parseAssignment(content);
  if (!assignment) return undefined;
  const itself = describeFile({ path: ASSIGNMENT_FILE, kind: "file", content });
  deliveries.set(content, { assignment, managed: { ...assignment.files, [ASSIGNMENT_FILE]: itself } });
  return deliveries.get(content);
}

/** From `head` back to the first commit with our stamp. Empty if there is none. */
function firstParents(head: Commit | undefined, objects: GitObjects): Commit[] {
  const chain: Commit[] = [];
  for (let commit = head; commit && chain.length < MOST_COMMITS; ) {
    chain.push(commit);
    if (readStamp(commit.message)) return chain;
    commit = commit.parents[0] === undefined ? undefined : objects.commit(commit.parents[0]);
  }
  return [];
}

export function pristineChange(commit: Commit | undefined): string | undefined {
  const stamp = commit && readStamp(commit.message);
  return stamp?.tree === commit?.tree ? stamp?.change : undefined;
}

/**
 * "Update branch" adds a merge or rebases our commit, and neither is a person's work. Both are told from an amended
 * commit, or a conflict that was resolved by hand, by what the branch now changes.
 */
function untouchedChange(head: Commit, commits: number, objects: GitObjects): string | undefined {
  const pristine = pristineChange(head);
  if (pristine || (head.parents.length < 2 && !readStamp(head.message))) return pristine;
  const chain = firstParents(head, objects);
  const ours = chain.at(-1);
  if (!ours || chain.length !== commits || chain.slice(0, -1).some(({ parents }) => parents.length !== 2))
    return undefined;
  const base = objects.commit(head.parents.at(-1) ?? head.id);
  const change = base && digestOfChanges(treeDifference(objects.tree(base.tree), objects.tree(head.tree)));
  return change === readStamp(ours.message)?.change ? change : undefined;
}
