import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import { askAll, askOne, BatchSize, errorFrom, type Reply } from "../github/batch.ts";
import { GitHubError } from "../github/client/errors.ts";
import type { GitHub } from "../github/client/github.ts";
import { Features } from "../github/features.ts";
import { type HomeSnapshot, homeFields, homeFrom, type RawHome } from "../github/home-query.ts";
import { nameOf, type RawCommit } from "../github/objects.ts";
import { ReadCache } from "../github/reader.ts";
import { type RawRepo, repoFragment } from "../github/repo-query.ts";
import { type Archive, parseArchive } from "../rollout/archive.ts";
import { type Deviation, nextDeviations } from "../rollout/deviations.ts";
import type { Fleet } from "../rollout/fleet.ts";
import { type Ledger, parseLedger } from "../rollout/ledger.ts";
import type { Policy } from "../rollout/policy.ts";
import type { Standing } from "../rollout/standing.ts";
import type { Verdict } from "../rollout/verdict.ts";
import { describeProblem } from "../text/place.ts";
import { UserError } from "../text/user-error.ts";
import { type Directory, directoryKey, readDirectory } from "./directory.ts";
import { loadPolicy, PolicyError } from "./load-policy.ts";
import type { StewardEvent, StewardOptions } from "./steward.ts";
import { StoredFile } from "./stored.ts";

/** A write that comes later than this after a look has waited for something, and asks for the policy again. */
export const POLICY_FRESH_MS = 20_000;

/** A look at every repo. Jobs for single repos keep `standings` up to date afterwards. */
export interface Survey extends Omit<Fleet, "standings" | "deviations"> {
  home: HomeSnapshot;
  startedAt: number;
  /** When the teams and properties behind it were read. */
  since: number;
  standings: Map<number, Standing>;
  /** Whether it found too many of our pull requests waiting for their checks. */
  ciIsBehind: boolean;
}

export interface Sighting {
  standing: Standing;
  policy: Policy;
}

/** One org, and what this process remembers of it. All of that but `glimpsed` can be read again. */
export class Org {
  readonly github: GitHub;
  readonly policyRepo: string;
  readonly owner: string;
  readonly hasPeers: boolean;
  readonly tell: (event: StewardEvent) => void;
  readonly showProgress: (done: number, total: number) => void;
  readonly cache = new ReadCache();
  readonly batchSize = new BatchSize(51, 101);
  features = new Features();
  survey: Survey | undefined;
  /** Keeps a job that needs a survey from making one beside a sweep. */
  readonly inSurveyTurn = pLimit(1);
  /** For each survey under way, the repos that other jobs have looked at meanwhile. */
  readonly sightings = new Set<Map<number, Sighting>>();
  readonly reportFile = new StoredFile("report.json", this.cache, {
    parse: parseArchive,
    refusal: (problem) => new UserError(describeProblem(problem)),
  });
  readonly ledgerFile = new StoredFile("ledger.json", this.cache, {
    parse: parseLedger,
    refusal: (problem) => new PolicyError([problem]),
  });
  /** Deviations that have been seen since the report was last published. They may be over before it is. */
  readonly glimpsed = new Map<string, Deviation>();
  /** When the dashboard or the report was last written. */
  published: number[] = [];
  /** The policy commit that was seen last, and when. */
  policyHead: string | undefined;
  policyHeadAt = 0;
  /** On the commits of pull requests that were just opened, by "owner/name commit", with what they rest on. */
  readonly verdicts = new LRUCache<string, { verdict: Verdict; policy: string; standing: Standing }>({ max: 1000 });
  /** Whether some wave has ever been seen with a release. */
  started = false;

  #policy: { commit: string; loaded: Promise<Policy> } | undefined;
  #directory: { key: string; directory: Directory } | undefined;

  constructor({ github, policyRepo, hasPeers = false, onEvent = () => {}, onProgress = () => {} }: StewardOptions) {
    this.github = github;
    this.policyRepo = policyRepo;
    this.owner = nameOf(policyRepo).owner;
    this.hasPeers = hasPeers;
    this.tell = onEvent;
    this.showProgress = onProgress;
  }

  fullName(repo: string): string {
    return `${this.owner}/${repo}`;
  }

  isPolicyRepo(repo: string): boolean {
    return this.fullName(repo).toLowerCase() === this.policyRepo.toLowerCase();
  }

  glimpse(deviations: Deviation[]): void {
    for (const deviation of deviations) {
      const key = `${deviation.key} ${deviation.route} ${deviation.by}`;
      if (!this.glimpsed.has(key)) this.glimpsed.set(key, deviation);
    }
  }

  /** Reads these repos. The policy repo's head rides along in the same query, so no one acts on an old policy. */
  async look(
    github: GitHub,
    repos: string[],
    withOpenPulls = false,
  ): Promise<{ home: HomeSnapshot; replies: Reply<RawRepo>[] }> {
    const { login } = await github.identity();
    const { features } = this;
    const otherAuthors = [...(this.ledgerFile.last?.value.authors ?? [])].filter((author) => author !== login);
    const size = repos.length > 1 ? this.batchSize : new BatchSize(2, 2);
    const [first, ...replies] = await features.ask(() => {
      const questions = repos.map((repo) => ({ repo: this.fullName(repo), fields: "...Repo" }));
      const home = { repo: this.policyRepo, fields: homeFields(features, login) };
      return askAll<RawRepo>(
        github,
        [home, ...questions],
        size,
        repoFragment(features, login, otherAuthors, withOpenPulls),
      );
    });
    if (first && "problems" in first) throw errorFrom(first.problems);
    const home = homeFrom((first?.data ?? null) as RawHome | null, this.policyRepo);
    this.policyHead = home.head.commit;
    this.policyHeadAt = Date.now();
    return { home, replies };
  }

  /** Every job waits for this one read, so it goes in the first lane. */
  policy(github: GitHub, home: HomeSnapshot): Promise<Policy> {
    const { commit } = home.head;
    if (this.#policy?.commit === commit) return this.#policy.loaded;
    const entry = { commit, loaded: loadPolicy(github.inLane("check"), this.cache, home, home.head) };
    this.#policy = entry;
    entry.loaded.catch((error) => {
      if (this.#policy === entry && !(error instanceof PolicyError)) this.#policy = undefined;
    });
    return entry.loaded;
  }

  /** The policy as a commit or a branch would make it. */
  async proposal(github: GitHub, ref: string): Promise<{ policy: Policy; isPublic: boolean }> {
    const { home } = await this.look(github, []);
    const fields = `object(expression: ${JSON.stringify(ref)}) { ... on Commit { oid tree { oid } } }`;
    const found = (await askOne<{ object: Partial<RawCommit> | null }>(github, { repo: home.name, fields }))?.object;
    if (!found?.oid || !found.tree) {
      throw new GitHubError(`${home.name} has no branch or commit "${ref}". Push it first.`, { status: 404 });
    }
    const policy = await loadPolicy(github, this.cache, home, { commit: found.oid, tree: found.tree.oid });
    return { policy, isPublic: home.public };
  }

  /** One whose teams were read at `since` or later. With "whole" it is read anew, with every repo's properties. */
  async directory(github: GitHub, home: HomeSnapshot, policy: Policy, since: number | "whole"): Promise<Directory> {
    const key = directoryKey(policy.rollout);
    const known = this.#directory?.key === key ? this.#directory.directory : undefined;
    if (known && since !== "whole" && known.readAt >= since) return known;
    const fresh = await readDirectory({ github, owner: this.owner, discreet: home.public }, policy, since === "whole");
    const latest = this.#directory?.key === key && since !== "whole" ? this.#directory.directory : fresh;
    const directory = { ...fresh, properties: latest.properties, propertiesAt: latest.propertiesAt };
    this.#directory = { key, directory };
    return directory;
  }

  /** Whom this process acts as counts among its authors. */
  async ledger(github: GitHub, home: HomeSnapshot): Promise<Ledger> {
    const ledger = await this.ledgerFile.read(github, home);
    return { ...ledger, authors: new Set([(await github.identity()).login, ...ledger.authors]) };
  }
}

/** Without the record of deviations, which planning does not need. */
export function fleetOf(survey: Survey): Fleet {
  return { ...survey, standings: [...survey.standings.values()], deviations: [] };
}

export function fleetOnRecord(org: Org, survey: Survey, { deviations: recorded }: Archive): Fleet {
  const fleet = fleetOf(survey);
  return {
    ...fleet,
    deviations: nextDeviations(recorded, [...org.glimpsed.values()], { ...fleet, startedAt: survey.startedAt }),
  };
}
