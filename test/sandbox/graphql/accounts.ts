import { canSee } from "../http/access.ts";
import { accountNodeId, nodeId } from "../json/ids.ts";
import { accessOf, childTeams } from "../model/orgs.ts";
import type { Account, App, Org, Repo, Team } from "../model/types.ts";
import { repositoryView } from "./repository.ts";
import { connection, needing, type Order, ordered, type Paging, type Scope, type View } from "./view.ts";

const PERMISSIONS = { pull: "READ", triage: "TRIAGE", push: "WRITE", maintain: "MAINTAIN", admin: "ADMIN" };
const REPO_ORDERS = { NAME: (repo: Repo) => repo.name, PUSHED_AT: (repo: Repo) => repo.pushedAt };

/** Where the schema says `User`, a bot keeps its `[bot]`. */
export function userView({ world }: Scope, account: Account): View {
  const { id, login } = account;
  return {
    __typename: "User",
    id: accountNodeId(account),
    databaseId: id,
    login,
    name: null,
    url: `${world.url}/${login}`,
  };
}

/** Where the schema says `Actor`, a bot's login has no `[bot]`, unlike in REST and webhooks. */
export function actorView(scope: Scope, account: Account): View;
export function actorView(scope: Scope, account: Account | undefined): View | null;
export function actorView(scope: Scope, account: Account | undefined): View | null {
  if (!account || account.deleted) return null;
  const org = scope.world.findOrg(account.login);
  if (org?.account.type === "Organization") return orgView(scope, org);
  return { ...userView(scope, account), __typename: account.type, login: account.login.replace(/\[bot\]$/, "") };
}

export function appView({ id, slug, name }: App): View {
  return { __typename: "App", id: nodeId("A", id), databaseId: id, slug, name };
}

function repositories(
  scope: Scope,
  repos: Iterable<Repo>,
  args: Paging & { orderBy?: Order },
  edge?: (repo: Repo) => View,
): View {
  const visible = [...repos].filter((repo) => canSee(scope.world, scope.caller, repo));
  return connection(ordered(visible, args.orderBy, REPO_ORDERS), args, (repo) => repositoryView(scope, repo), edge);
}

function teamView(scope: Scope, team: Team): View {
  const { id, slug, parent } = team;
  return {
    ...{ __typename: "Team", id: nodeId("T", id), databaseId: id, slug, name: slug },
    parentTeam: () => (parent ? teamView(scope, parent) : null),
    childTeams: (args: Paging & { immediateOnly: boolean }) =>
      connection(childTeams(team, !args.immediateOnly), args, (child) => teamView(scope, child)),
    repositories: (args: Paging) => {
      const access = accessOf(team);
      return repositories(scope, access.keys(), args, (repo) => ({
        permission: PERMISSIONS[access.get(repo) ?? "pull"],
      }));
    },
  };
}

export function orgView(scope: Scope, org: Org): View {
  return {
    ...userView(scope, org.account),
    __typename: "Organization",
    repositories: (args: Paging) => repositories(scope, org.repos.values(), args),
    team: needing(scope, org, "members=read", ({ slug }: { slug: string }) => {
      const team = org.teams.get(slug.toLowerCase());
      return team ? teamView(scope, team) : null;
    }),
    teams: needing(scope, org, "members=read", (args: Paging) =>
      connection([...org.teams.values()], args, (team) => teamView(scope, team)),
    ),
  };
}
