import { link, plain } from "../../text/markdown.ts";
import type { Cause } from "../fleet-report.ts";

/** It is the file's last change, which need not be the one that did the harm. */
export function describeCause({ commit, author, at, pullRequestUrl }: Cause): string {
  const route = pullRequestUrl === null ? "a direct push" : "a pull request";
  return `Last changed by ${author}, in ${route} on ${at.slice(0, 10)} (commit ${commit.slice(0, 7)}).`;
}

export function causeInMarkdown(cause: Cause): string {
  return cause.pullRequestUrl ? link(describeCause(cause), cause.pullRequestUrl) : plain(describeCause(cause));
}
