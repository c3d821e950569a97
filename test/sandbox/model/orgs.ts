import { Holdings } from "../git/objects.ts";
import { invalid } from "./refusal.ts";
import {
  type Account,
  type Installation,
  type Org,
  type Permissions,
  type PropertyValue,
  type Repo,
  type RepoSettings,
  ROLES,
  type Role,
  type Team,
} from "./types.ts";
import { fullName, type World } from "./world.ts";

const DEFAULT_SETTINGS: RepoSettings = {
  visibility: "private",
  archived: false,
  disabled: false,
  failing: false,
  fork: false,
  hasIssues: true,
  hasPullRequests: true,
  allowAutoMerge: false,
  deleteBranchOnMerge: false,
  mergeMethods: ["merge", "squash", "rebase"],
  defaultBranch: "main",
  topics: [],
  properties: {},
};

export function createOrg(world: World, login: string, members: number): Org {
  const account = world.account(login, "Organization");
  const org = {
    account,
    repos: new Map(),
    teams: new Map(),
    properties: new Map(),
    members,
    installation: undefined,
  };
  world.orgs.set(login.toLowerCase(), org);
  return org;
}

export function install(
  world: World,
  org: Org,
  sender: Account,
  permissions: Permissions,
  repos?: Repo[],
): Installation {
  const selected = repos && new Set(repos);
  const installation = {
    id: world.nextId(),
    org,
    permissions,
    selected,
    suspendedAt: undefined,
    createdAt: world.now(),
  };
  org.installation = installation;
  world.emit({ name: "installation", action: "created", installation, sender });
  return installation;
}

/** Files a repo under an owner and a name. */
export function placeRepo(world: World, repo: Repo, owner: Account, name: string): void {
  const wanted = `${owner.login}/${name}`;
  const holder = world.findRepo(wanted);
  if (holder && holder !== repo && fullName(holder).toLowerCase() === wanted.toLowerCase()) {
    throw invalid("Repository", "name already exists on this account", "name");
  }
  if (owner !== repo.owner) removeRepo(world, repo);
  Object.assign(repo, { owner, name });
  world.repos.set(repo.id, repo);
  world.repoNames.set(wanted.toLowerCase(), repo);
  world.findOrg(owner.login)?.repos.set(repo.id, repo);
}

/** Sets some of a repo's values, and defines the properties that its org lacks. Null clears one. */
export function setProperties(world: World, repo: Repo, values: Record<string, PropertyValue | null>): void {
  const entries = Object.entries({ ...repo.properties, ...values });
  repo.properties = Object.fromEntries(entries.flatMap(([name, value]) => (value === null ? [] : [[name, value]])));
  const defined = world.findOrg(repo.owner.login)?.properties;
  for (const name of Object.keys(values)) defined?.set(name, defined.get(name));
}

export function removeRepo(world: World, repo: Repo): void {
  const org = world.findOrg(repo.owner.login);
  world.repos.delete(repo.id);
  org?.repos.delete(repo.id);
  org?.installation?.selected?.delete(repo);
  for (const team of org?.teams.values() ?? []) team.repos.delete(repo);
}

export function createRepo(world: World, owner: Account, name: string, settings: Partial<RepoSettings>): Repo {
  const repo: Repo = {
    ...DEFAULT_SETTINGS,
    ...Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined)),
    id: world.nextId(),
    owner,
    name,
    parent: undefined,
    refs: new Map(),
    objects: new Holdings(world.git),
    issues: [],
    labels: [],
    suites: [],
    statuses: [],
    protections: [],
    activity: [],
    createdAt: world.now(),
    pushedAt: world.now(),
  };
  placeRepo(world, repo, owner, name);
  setProperties(world, repo, repo.properties);
  return repo;
}

export function ensureTeam(world: World, org: Org, slug: string, sender: Account, parent?: Team): Team {
  const existing = org.teams.get(slug);
  if (existing) return Object.assign(existing, { parent: parent ?? existing.parent });
  const team = { id: world.nextId(), org, slug, parent, repos: new Map() };
  org.teams.set(slug, team);
  world.emit({ name: "team", action: "created", org, team, sender });
  return team;
}

export function setTeamAccess(world: World, team: Team, repo: Repo, role: Role | null, sender: Account): void {
  const had = team.repos.has(repo);
  if (role) team.repos.set(repo, role);
  else if (!team.repos.delete(repo)) return;
  const action = role ? (had ? "edited" : "added_to_repository") : "removed_from_repository";
  world.emit({ name: "team", action, org: team.org, team, repo, sender });
  if (!had) world.emit({ name: "team_add", team, repo, sender });
}

/** A team's own access and what it inherits from its parents, whichever is more. */
export function accessOf(team: Team): Map<Repo, Role> {
  const access = team.parent ? accessOf(team.parent) : new Map<Repo, Role>();
  for (const [repo, role] of team.repos) {
    if (ROLES.indexOf(role) >= ROLES.indexOf(access.get(repo) ?? "pull")) access.set(repo, role);
  }
  return access;
}

export function childTeams(team: Team, deep: boolean): Team[] {
  const children = [...team.org.teams.values()].filter(({ parent }) => parent === team);
  return deep ? children.flatMap((child) => [child, ...childTeams(child, true)]) : children;
}
