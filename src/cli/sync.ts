import { CONNECTION_HELP, connect } from "../github/client/connect.ts";
import { describeFleet } from "../report/fleet/summary.ts";
import { paint, showProgress } from "../report/terminal.ts";
import type { FleetReport } from "../rollout/fleet-report.ts";
import { type Outcome, syncOnce } from "../sync/run-once.ts";
import { createSteward, type StewardEvent } from "../sync/steward.ts";
import { count, oneLine } from "../text/words.ts";
import { defineCommand } from "./command.ts";
import { showReading } from "./org-report.ts";

export const command = defineCommand({
  options: {},
  notes: `When the hour's writes are used up it stops, and the next run goes on from there.
Exit code 1: some repo could not be read or written. 2: the policy could not be read.

${CONNECTION_HELP}`,
  examples: ["HOOKSTEWARD_POLICY_REPO=acme/hook-policy GITHUB_TOKEN=$(gh auth token) hooksteward sync"],
  async run() {
    const { github, policyRepo } = await connect();
    let writes = 0;
    function onEvent(event: StewardEvent): void {
      if (event.kind !== "wrote") return;
      writes++;
      showProgress("");
      console.log(oneLine(`${event.repo}: ${event.did} ${event.url ?? ""}`));
    }
    const steward = createSteward({
      github,
      policyRepo: `${policyRepo.owner}/${policyRepo.repo}`,
      onEvent,
      onProgress: showReading,
    });
    const postsChecks = async (): Promise<boolean> => writes > 0 && (await github.identity()).appId !== undefined;
    const outcome = await syncOnce(steward, postsChecks, (left) =>
      showProgress(`${count(left, "step")} to go`),
    ).finally(() => showProgress(""));
    const report = await steward.report();
    console.log(summary(report, outcome, writes));
    return outcome.failures.length > 0 || report.repos.some(({ state }) => state === "unknown") ? 1 : 0;
  },
});

function summary(report: FleetReport, { failures, left, postponed }: Outcome, writes: number): string {
  const troubles = [
    ...report.repos.filter(({ state }) => state === "unknown").map(({ name, detail }) => `${name}: ${detail}`),
    ...failures.map(({ job, error }) => `${"repo" in job ? job.repo : report.policy.repo}: ${error.message}`),
  ];
  const waiting = new Set(left.flatMap((job) => ("repo" in job ? job.repo : []))).size;
  const stuck = report.repos.filter(({ needsPerson }) => needsPerson).length;
  return [
    writes === 0 ? "Nothing was written." : "",
    ...report.alerts.map((alert) => `${paint.yellow("Warning:")} ${oneLine(alert)}`),
    ...troubles.map((trouble) => `${paint.red("Failed:")} ${oneLine(trouble)}`),
    paint.bold(describeFleet(report)),
    stuck > 0 && `${count(stuck, "repo needs", "repos need")} a person. See "hooksteward report".`,
    postponed &&
      `Stopped with ${waiting > 0 ? count(waiting, "repo") : "the dashboard"} left. ${postponed.message} Run sync again then.`,
  ]
    .filter((line) => typeof line === "string")
    .join("\n");
}
