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

export function place({ waves, exclude }: Rollout, repo: RepoFacts): Placement {
  const wave = waves.find((candidate) => whySelected(candidate, repo));
  const excluded = exclude.find((entry) => whySelected(entry, repo))?.reason;
  return { wave, selectedBy: wave && whySelected(wave, repo), excluded };
}

/** Each kind of selector must match, by any one of its values. So adding a kind can only narrow a wave. */
function whySelected(selector: Selector, repo: RepoFacts): string | undefined {
  const least = ACCESS_LEVELS.indexOf(selector.access ?? "maintain");
  const hasAccess = (team: string): boolean => {
    const access = repo.teams.get(slugOf(team));
    return access !== undefined && ACCESS_LEVELS.indexOf(access) >= least;
  };
  const among = (held: string[] | undefined) => (value: string) =>
    Array.isArray(held) && held.includes(value.toLowerCase());
  const tests: [string, string[] | undefined, (value: string) => boolean][] = [
    ["name", selector.repos, (pattern) => matchesName(pattern, repo.name)],
    ["team", selector.teams, hasAccess],
    ["topic", selector.topics, among(repo.topics)],
  ];
  for (const [name, values] of Object.entries(selector.properties ?? {})) {
    tests.push([`property ${name}:`, values, among(repo.properties[name.toLowerCase()])]);
  }
  const reasons: string[] = [];
  for (const [kind, values, matches] of tests) {
    const value = values?.find(matches);
    if (value !== undefined) reasons.push(`${kind} ${value}`);
    else if (values) return undefined;
  }
  return reasons.join(", ");
}

/** Repo names ignore letter case. */
export function matchesName(pattern: string, name: string): boolean {
  const [wanted, given] = [pattern.toLowerCase(), name.toLowerCase()];
  let [at, star, resume] = [0, -1, 0];
  for (let index = 0; index < given.length; ) {
    if (wanted[at] === "*") [star, resume] = [++at, index];
    else if (wanted[at] === "?" || wanted[at] === given[index]) [at, index] = [at + 1, index + 1];
    else if (star < 0) return false;
    else [at, index] = [star, ++resume];
  }
  return /^\**$/.test(wanted.slice(at));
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
