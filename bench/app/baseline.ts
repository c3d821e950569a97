import { Octokit } from "@octokit/core";
import { paginateRest } from "@octokit/plugin-paginate-rest";
import type { Sandbox } from "../../test/sandbox/index.ts";

function clientFor(github: Sandbox) {
  return new (Octokit.plugin(paginateRest))({ baseUrl: github.url, auth: github.installationToken() });
}

/** The cheapest sweep that goes one repo at a time over REST: the list, and one tree each. It sees no pull request. */
export async function sweepOverRest(github: Sandbox): Promise<void> {
  const client = clientFor(github);
  for (const { owner, name, default_branch } of await client.paginate("GET /installation/repositories", {
    per_page: 100,
  })) {
    await client.request(`GET /repos/${owner.login}/${name}/git/trees/${default_branch}?recursive=1`);
  }
}
