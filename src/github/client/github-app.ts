import { createAppAuth } from "@octokit/auth-app";
import { Budget, type BudgetOptions } from "./budget.ts";
import { GitHubError, hasStatus } from "./errors.ts";
import { createGitHub, type GitHub, type Identity } from "./github.ts";
import type { Credentials, Sent } from "./send.ts";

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
/** GitHub may refuse a token for this long after making it, and would refuse the next one as well. */
const TOKEN_LAG_MS = 5000;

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
          ...installationTokens(asApp, id),
          identify: asApp.identity,
        });
      installations.set(id, github);
      return github;
    },
  };
}

function installationTokens(asApp: GitHub, id: number): Credentials {
  let held: { token: string; madeAt: number } | undefined;
  let asking: Promise<string> | undefined;
  async function ask(): Promise<string> {
    try {
      const { data } = await asApp.rest.apps.createInstallationAccessToken({ installation_id: id });
      held = { token: data.token, madeAt: Date.now() };
      return data.token;
    } catch (error) {
      // The caller would take a 404 for the answer to its own request: "no such file".
      if (!hasStatus(error, 403, 404)) throw error;
      throw new GitHubError(`${error.message} The App may have been suspended or removed.`, { status: 401 });
    } finally {
      asking = undefined;
    }
  }
  return {
    async token() {
      if (held && Date.now() - held.madeAt < RENEW_AFTER_MS) return held.token;
      asking ??= ask();
      return asking;
    },
    onRefused(token) {
      if (held?.token === token && Date.now() - held.madeAt >= TOKEN_LAG_MS) held = undefined;
    },
  };
}
