import { GitHubError, hasStatus } from "../github/client/errors.ts";
import type { GitHub } from "../github/client/github.ts";
import { createBranch, Overtaken, pushCommit, swapHead, writeTree } from "../github/commits.ts";
import { closeIssue, findIssue, writeIssue } from "../github/issues.ts";
import {
  addLabels,
  disableAutoMerge,
  editPull,
  enableAutoMerge,
  openPull,
  type PullEdit,
  type PullHandle,
  readPull,
} from "../github/pulls.ts";
import { ASSIGNMENT_FILE } from "../repo/layout.ts";
import { digestOfChanges } from "../rollout/changes.ts";
import type { OurPull } from "../rollout/history.ts";
import { BRANCH, BYPASS_TITLE } from "../rollout/names.ts";
import { mayAutoMerge, type PullStep, type Withdrawal } from "../rollout/plan.ts";
import { marked, type Receipt, stamped, unmarked } from "../rollout/receipt.ts";
import { bypassIssueBody, isBypassIssue, markedAsBypass, mendedBody } from "../rollout/texts/issue.ts";
import { pullRequestBody, pullRequestTitle, WITHDRAWN } from "../rollout/texts/pull-request.ts";
import { deliversOf } from "../rollout/weakening.ts";
import type { Look } from "./observe.ts";
import { type Org, POLICY_FRESH_MS } from "./org.ts";
import { verdictOnDelivery } from "./own-check.ts";

/** The writes for one repo, from one look at it. Each may be cut short anywhere: the next look finds what is left. */
export class Delivery {
  readonly #org: Org;
  readonly #github: GitHub;
  readonly #seen: Look;
  readonly #repo: string;
  #confirmedAt: number;

  constructor(org: Org, github: GitHub, seen: Look, seenAt: number) {
    this.#org = org;
    this.#github = github;
    this.#seen = seen;
    this.#repo = org.fullName(seen.assessment.repo.name);
    this.#confirmedAt = seenAt;
  }

  /** Closing is what keeps it from merging, whether or not any check is required. */
  async withdraw(pull: OurPull, why: Withdrawal): Promise<void> {
    // Our edit would vouch for whatever someone else has put there.
    const receipt = pull.receipt && { ...pull.receipt, ...(!pull.trusted && { delivers: null }) };
    const text = `${WITHDRAWN[why]}\n\n---\n\n${unmarked(pull.body)}`;
    await this.#rewrite(pull, { state: "closed", body: marked({ ...receipt, withdrawn: true }, text) });
    this.#tell("withdrew", pull.url);
    if (why === "needless" && this.#seen.assessment.history.onBranch) await this.deleteBranch();
  }

  /**
   * Edits an open pull request. One that someone has merged or closed since our look must go on saying what they
   * decided on, unless they merged `describedHead`. GitHub has no conditional edit, so one that loses the race is undone.
   */
  async #rewrite(pull: OurPull, edit: PullEdit, describedHead?: string): Promise<void> {
    const [github, repo] = [this.#github, this.#repo];
    const before = await readPull(github, repo, pull);
    if (before.state === "OPEN" || (before.state === "MERGED" && before.head === describedHead)) {
      const after = await editPull(github, repo, pull, edit);
      const expected = edit.state === "closed" ? "CLOSED" : "OPEN";
      if (after.state === expected || (after.state === "MERGED" && after.head === describedHead)) return;
      // Only the first mark is read, so an empty one keeps us from vouching for someone else's.
      await editPull(github, repo, pull, {
        title: before.title,
        body: pull.trusted ? pull.body : marked({}, pull.body),
      });
    }
    throw new Overtaken(`${pull.url} is no longer open.`);
  }

  /** Only if it is still where we saw it. */
  async deleteBranch(): Promise<void> {
    const { nodeId, branch, url } = this.#seen.assessment.repo;
    if (branch && (await swapHead(this.#github, nodeId, BRANCH, branch.id))) this.#tell("deleted the branch", url);
  }

  /** Gives the URL of the pull request. */
  async propose(step: Exclude<PullStep, { do: "withdraw" }>): Promise<string> {
    const [github, repo] = [this.#github, this.#repo];
    const { assessment, policy, standing } = this.#seen;
    const { labels, auto_merge } = policy.rollout.pull_requests;
    const method = auto_merge && mayAutoMerge(assessment) ? assessment.repo.autoMergeMethod : undefined;
    const receipt = this.#receipt();
    const text = pullRequestBody(assessment);
    const hasExtras = labels.length > 0 || method !== undefined;
    const content = {
      title: pullRequestTitle(policy, assessment),
      body: marked({ ...receipt, ...(hasExtras && { unfinished: true }) }, text),
      base: assessment.repo.head?.branch ?? "",
    };

    if (step.do === "update" && step.pull.autoMerge && !mayAutoMerge(assessment))
      await disableAutoMerge(github, step.pull);
    if (step.do === "open" && step.keep) await this.#keepBranch(step.keep);
    const isOutdated =
      step.do === "update" && (step.pull.base !== content.base || assessment.history.onBranch !== receipt.change);
    const verdict = step.do === "open" ? await verdictOnDelivery(this.#seen) : undefined;
    const made = step.do === "open" || isOutdated ? await this.#push(content.title, receipt.change) : undefined;
    if (made && verdict) this.#org.verdicts.set(`${repo} ${made}`, { verdict, policy: policy.commit, standing });
    await this.#confirmPolicy();
    const pull = await this.#post(step, content, made ?? assessment.repo.branch?.id);
    this.#tell({ open: "opened", reopen: "reopened", update: "updated" }[step.do], pull.url);
    await this.#confirmPolicy();

    if (labels.length > 0) await addLabels(github, repo, pull, labels);
    if (method) await enableAutoMerge(github, pull, method);
    if (hasExtras) await editPull(github, repo, pull, { body: marked(receipt, text) });
    return pull.url;
  }

  async #post(
    step: Exclude<PullStep, { do: "withdraw" }>,
    content: { title: string; body: string; base: string },
    head: string | undefined,
  ): Promise<PullHandle> {
    if (step.do === "open") return openPull(this.#github, this.#repo, BRANCH, content);
    const { base, ...text } = content;
    if (step.do === "update") {
      await this.#rewrite(step.pull, base === step.pull.base ? text : content, head);
      return step.pull;
    }
    try {
      await editPull(this.#github, this.#repo, step.pull, { ...text, state: "open" });
      return step.pull;
    } catch (error) {
      // GitHub will not reopen one whose branch was force-pushed or made anew.
      if (!hasStatus(error, 422)) throw error;
      return openPull(this.#github, this.#repo, BRANCH, content);
    }
  }

  /** Gives the commit, if it made one. */
  async #push(title: string, change: string): Promise<string | undefined> {
    const { repo, changes, history } = this.#seen.assessment;
    if (!repo.head) throw new GitHubError(`${this.#repo} is empty.`, { status: 409 });
    // A run that was cut short has left this very commit.
    if (history.onBranch === change && repo.branch?.parents.at(-1) === repo.head.commit) return undefined;
    const tree = await writeTree(this.#github, this.#repo, repo.head.tree, changes);
    await this.#confirmPolicy();
    const message = stamped(title, { tree, change });
    return pushCommit(this.#github, this.#repo, {
      nodeId: repo.nodeId,
      branch: BRANCH,
      from: repo.branch?.id,
      tree,
      parent: repo.head.commit,
      message,
    });
  }

  /** The name holds the commit's id, so if it is taken, the commits are already safe. */
  async #keepBranch({ number }: OurPull): Promise<void> {
    const head = this.#seen.assessment.repo.branch?.id ?? "";
    await createBranch(this.#github, this.#repo, `${BRANCH}-${number}-${head.slice(0, 7)}`, head).catch((error) => {
      if (!(error instanceof Overtaken)) throw error;
    });
  }

  async #confirmPolicy(): Promise<void> {
    if (Date.now() - this.#confirmedAt > POLICY_FRESH_MS) {
      this.#confirmedAt = Date.now();
      await this.#org.look(this.#github, []);
    }
    if (this.#org.policyHead !== this.#seen.policy.commit) throw new Overtaken("The policy has changed.");
  }

  #receipt(): Receipt {
    const { target, changes, blame } = this.#seen.assessment;
    const assignment = target?.desired?.managed[ASSIGNMENT_FILE]?.blob ?? "";
    return {
      version: 1,
      change: digestOfChanges(changes),
      delivers: target?.release ? deliversOf(target.release, assignment) : null,
      mends: blame.mendable?.commit,
    };
  }

  async settleIssue(what: "raise" | "close"): Promise<void> {
    const { assessment, ledger } = this.#seen;
    // The sweep sees only our newest issues. Before making one, look through them all.
    const issue = assessment.repo.issue ?? (await findIssue(this.#github, this.#repo, ledger.authors, isBypassIssue));
    const body = bypassIssueBody(assessment.obstacles, assessment.blame.obstacles);
    if (what === "close" && issue) {
      await closeIssue(this.#github, this.#repo, issue, mendedBody(issue.body));
      this.#tell("closed the issue", issue.url);
    } else if (unmarked(issue?.body ?? "") !== body) {
      const { url } = await writeIssue(this.#github, this.#repo, issue, BYPASS_TITLE, markedAsBypass(body));
      this.#tell("raised an issue", url);
    }
  }

  #tell(did: string, url: string): void {
    this.#org.tell({ kind: "wrote", repo: this.#seen.assessment.repo.name, did, url });
  }
}
