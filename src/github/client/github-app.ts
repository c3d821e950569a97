import { createAppAuth } from "@octokit/auth-app";
import { Budget, type BudgetOptions } from "./budget.ts";
import { GitHubError, hasStatus } from "./errors.ts";
import { createGitHub, type GitHub, type Identity } from "./github.ts";
import type { Sent, TokenSource } from "./send.ts";

export interface AppKeys {
  appId: number;
  privateKey: string;
}

export interface GitHubApp {
  /** As the App itself, for the routes about its installations. */
  asApp: GitHub;
  identity(): Promise<Identity>;
  installation(id: number): GitHub;
}

interface AppOptions extends BudgetOptions {
  apiUrl: string;
  onSent?(sent: Sent): void;
}

/** An installation's token lasts an hour. */
const RENEW_AFTER_MS = 55 * 60_000;

export function createGitHubApp(keys: AppKeys, options: AppOptions): GitHubApp {
  const { apiUrl, onSent } = options;
  const sign = createAppAuth({ ...keys });
  const asApp = createGitHub({
    apiUrl,
    budget: new Budget(`app-${keys.appId}`, options),
    token: async () => (await sign({ type: "app" })).token,
    async identify({ rest }) {
      const { data } = await rest.apps.getAuthenticated();
      return { login: `${data?.slug}[bot]`, appId: keys.appId };
    },
  });
  const installations = new Map<number, GitHub>();
  return {
    asApp,
    identity: asApp.identity,
    installation(id) {
      const github =
        installations.get(id) ??
        createGitHub({
          apiUrl,
          onSent,
          budget: new Budget(`installation-${id}`, options),
          token: installationTokens(asApp, id),
          identify: asApp.identity,
        });
      installations.set(id, github);
      return github;
    },
  };
}

function installationTokens(asApp: GitHub, id: number): TokenSource {
  let token: Promise<string> | undefined;
  let renewAt = 0;
  return (renew) => {
    if (token && !renew && Date.now() < renewAt) return token;
    renewAt = Date.now() + RENEW_AFTER_MS;
    token = asApp.rest.apps.createInstallationAccessToken({ installation_id: id }).then(
      ({ data }) => data.token,
      (error) => {
        renewAt = 0;
        // The caller would take a 404 for the answer to its own request: "no such file".
        if (!hasStatus(error, 403, 404)) throw error;
        throw new GitHubError(`${error.message} The App may have been suspended or removed.`, { status: 401 });
      },
    );
    return token;
  };
}
