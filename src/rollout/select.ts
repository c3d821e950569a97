import { fits } from "../shell/wildcard.ts";
import { ACCESS_LEVELS, type Access, type Rollout, type Selector, type Wave } from "./schema.ts";

/** What a repo's own admins can change, and selectors can see. Everything is in lower case. */
export interface Labels {
  topics: string[];
  properties: Record<string, string[]>;
}

export interface RepoFacts extends Labels {
  name: string;
  /** By slug. */
  teams: Map<string, Access>;
}

export interface Placement {
  wave: Wave | undefined;
  /** Why it is in that wave: "team platform". */
  selectedBy: string | undefined;
  /** The reason that rollout.yml gives. */
  excluded: string | undefined;
}

export function place({ waves, exclude }: Rollout, repo: RepoFacts, labels = labelsOf(repo)): Placement {
  const wave = waves.find((candidate) => whySelected(candidate, repo, labels));
  const excluded = exclude.find((entry) => whySelected(entry, repo, labels))?.reason;
  return { wave, selectedBy: wave && whySelected(wave, repo, labels), excluded };
}

/** Each kind of selector must match, by any one of its values. So adding a kind can only narrow a wave. */
function whySelected(selector: Selector, repo: RepoFacts, labels: string[]): string | undefined {
  const least = ACCESS_LEVELS.indexOf(selector.access ?? "maintain");
  const hasAccess = (team: string): boolean => {
    const access = repo.teams.get(slugOf(team));
    return access !== undefined && ACCESS_LEVELS.indexOf(access) >= least;
  };
  const tests: [kind: string, values: string[] | undefined, matches: (value: string) => boolean][] = [
    ["name", selector.repos, (pattern) => matchesName(pattern, repo.name)],
    ["team", selector.teams, hasAccess],
  ];
  for (const [kind, values] of labelKinds(selector)) {
    tests.push([kind, values, (value) => labels.includes(labelFor(kind, value))]);
  }
  const reasons: string[] = [];
  for (const [kind, values, matches] of tests) {
    const value = values?.find(matches);
    if (value !== undefined) reasons.push(`${kind} ${value}`);
    else if (values) return undefined;
  }
  return reasons.join(", ");
}

/** Topics and property values in one form: "topic go", "property tier: critical". */
export function labelsOf(source: Partial<Labels>): string[] {
  return labelKinds(source).flatMap(([kind, values = []]) => values.map((value) => labelFor(kind, value)));
}

/** The labels that rollout.yml selects by. */
export function labelsIn(rollout: Rollout): string[] {
  return [...new Set(selectorsOf(rollout).flatMap(({ selector }) => labelsOf(selector)))].sort();
}

function labelKinds({ topics, properties = {} }: Partial<Labels>): [kind: string, values: string[] | undefined][] {
  const byProperty = Object.entries(properties).map(([name, values]): [string, string[]] => [
    `property ${name}:`,
    values,
  ]);
  return [["topic", topics], ...byProperty];
}

function labelFor(kind: string, value: string): string {
  return `${kind} ${value}`.toLowerCase();
}

/** Repo names ignore letter case. Only `*` and `?` are wildcards, so a bracket is made to stand for itself. */
export function matchesName(pattern: string, name: string): boolean {
  return fits(pattern.toLowerCase().replaceAll("[", "[[]"), name.toLowerCase());
}

/** "@acme/Platform Team" is "platform-team". */
export function slugOf(team: string): string {
  return team
    .replace(/^@?([^/]*\/)?/, "")
    .toLowerCase()
    .replace(/\s+/g, "-");
}

/** Every selector, with its path in rollout.yml. */
export function selectorsOf({ waves, exclude }: Rollout): { selector: Selector; path: [string, number] }[] {
  return Object.entries<Selector[]>({ waves, exclude }).flatMap(([list, selectors]) =>
    selectors.map((selector, index) => ({ selector, path: [list, index] as [string, number] })),
  );
}
