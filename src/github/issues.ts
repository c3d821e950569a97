import type { Issue } from "../rollout/snapshot.ts";
import type { GitHub } from "./client/github.ts";
import { nameOf } from "./objects.ts";

/** Anyone can open an issue with any text, so only those by `authors` count. */
export async function findIssue(
  github: GitHub,
  repo: string,
  authors: Iterable<string>,
  isIt: (body: string) => boolean,
): Promise<Issue | undefined> {
  for (const creator of authors) {
    const query = { ...nameOf(repo), creator, state: "all", per_page: 100 } as const;
    for await (const { data } of github.paginate.iterator(github.rest.issues.listForRepo, query)) {
      const found = data.find((issue) => !issue.pull_request && isIt(issue.body ?? ""));
      if (found)
        return { number: found.number, url: found.html_url, open: found.state === "open", body: found.body ?? "" };
    }
  }
  return undefined;
}

/** Makes the issue open, with this body. */
export async function writeIssue(
  github: GitHub,
  repo: string,
  known: Issue | undefined,
  title: string,
  body: string,
): Promise<Issue> {
  const { data } = known
    ? await github.rest.issues.update({ ...nameOf(repo), issue_number: known.number, body, state: "open" })
    : await github.rest.issues.create({ ...nameOf(repo), title, body });
  return { number: data.number, url: data.html_url, open: true, body };
}

export async function closeIssue(github: GitHub, repo: string, { number }: Issue, body: string): Promise<void> {
  await github.rest.issues.update({
    ...nameOf(repo),
    issue_number: number,
    body,
    state: "closed",
    state_reason: "completed",
  });
}

export function commentsBy(github: GitHub, repo: string, { number }: Issue, authors: Set<string>): Promise<string[]> {
  return github.paginate(
    github.rest.issues.listComments,
    { ...nameOf(repo), issue_number: number, per_page: 100 },
    ({ data }) => data.flatMap(({ user, body = "" }) => (authors.has(user?.login ?? "") ? [body] : [])),
  );
}
