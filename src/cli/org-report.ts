import { connect } from "../github/client/connect.ts";
import type { RepoName } from "../github/client/environment.ts";
import { showProgress } from "../report/terminal.ts";
import type { FleetReport } from "../rollout/fleet-report.ts";
import { createSteward, type Readers } from "../sync/steward.ts";
import { count, grouped } from "../text/words.ts";

/** Looks at the whole org, through a client that cannot write. `ref` names a policy that is not yet in force. */
export async function readOrgReport(ref?: string): Promise<FleetReport> {
  const { github, policyRepo } = await connect();
  const steward = createSteward({
    github: github.readOnly(),
    policyRepo: `${policyRepo.owner}/${policyRepo.repo}`,
    onProgress: showReading,
  });
  const readers = readersOf(policyRepo);
  return (ref === undefined ? steward.report(readers) : steward.preview(readers, ref)).finally(() => showProgress(""));
}

/** A workflow's log can be read by whoever can read its repo. */
export function readersOf({ owner, repo }: RepoName): Readers {
  const inPolicyRepo = process.env.GITHUB_REPOSITORY?.toLowerCase() === `${owner}/${repo}`.toLowerCase();
  return inPolicyRepo ? "the policy repo's" : "the token's owner";
}

export function showReading(done: number, total: number): void {
  showProgress(`Read ${grouped(done)} of ${count(total, "repo")}`);
}
