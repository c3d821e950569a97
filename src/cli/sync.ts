import { CONNECTION_HELP, connect } from "../github/client/connect.ts";
import { describeFleet, needingPerson } from "../report/fleet/summary.ts";
import { paint, showProgress, wrapText } from "../report/terminal.ts";
import type { FleetReport } from "../rollout/fleet-report.ts";
import { type Outcome, syncOnce, withRetries } from "../sync/run-once.ts";
import { createSteward, type Readers, type StewardEvent } from "../sync/steward.ts";
import { count, oneLine } from "../text/words.ts";
import { defineCommand } from "./command.ts";
import { readersOf, showReading } from "./org-report.ts";

export const command = defineCommand({
  options: {},
  notes: `It stops when the hour's writes are used up. The next run goes on from there.
Exit code 1: a repo could not be read or written. 2: the policy is unusable.

${CONNECTION_HELP}`,
  examples: ["GITHUB_TOKEN=$(gh auth token) hooksteward sync"],
  async run() {
    const { github, policyRepo } = await connect();
    const readers = readersOf(policyRepo);
    let lineFor: LineFor = String;
    let writes = 0;
    function onEvent(event: StewardEvent): void {
      if (event.kind !== "wrote") return;
      writes++;
      showProgress("");
      console.log(lineFor(event.repo, `${event.did} ${event.url ?? ""}`));
    }
    const steward = createSteward({
      github,
      policyRepo: `${policyRepo.owner}/${policyRepo.repo}`,
      onEvent,
      onProgress: showReading,
    });
    try {
      const jobs = await withRetries(steward.sweep);
      lineFor = linesFor(await steward.report(readers), readers);
      const needsChecks = async (): Promise<boolean> => writes > 0 && (await github.identity()).appId !== undefined;
      const outcome = await syncOnce(steward, jobs, needsChecks, (left) =>
        showProgress(`${count(left, "step")} to go`),
      );
      const report = await steward.report(readers);
      showProgress("");
      console.log(
        wrapText([writes === 0 ? "Nothing was written." : "", ...summary(report, outcome, lineFor)].join("\n")),
      );
      return outcome.failures.length > 0 || report.repos.some(({ state }) => state === "unknown") ? 1 : 0;
    } finally {
      showProgress("");
    }
  },
});

type LineFor = (repo: string, text: string) => string;

/** In a public log, only what is known to be public is named. */
function linesFor({ policy, repos }: FleetReport, readers: Readers): LineFor {
  const discreet = policy.public && readers === "the policy repo's";
  const open = new Set([policy.repo.split("/")[1], ...repos.flatMap((repo) => (repo.private ? [] : repo.name))]);
  return (repo, text) =>
    discreet && !open.has(repo) ? "a private repo: not shown in a public log" : oneLine(`${repo}: ${text}`);
}

function summary(report: FleetReport, { failures, left, postponed }: Outcome, lineFor: LineFor): string[] {
  const troubles = [
    ...report.repos.filter(({ state }) => state === "unknown").map(({ name, detail }) => lineFor(name, detail)),
    ...failures.map(({ job, error }) =>
      lineFor("repo" in job ? job.repo : (report.policy.repo.split("/")[1] ?? ""), error.message),
    ),
  ];
  const waiting = new Set(left.flatMap((job) => ("repo" in job ? job.repo : []))).size;
  const stuck = needingPerson(report).length;
  return [
    ...report.alerts.map((alert) => `${paint.yellow("Warning:")} ${oneLine(alert)}`),
    ...troubles.map((trouble) => `${paint.red("Failed:")} ${trouble}`),
    paint.bold(describeFleet(report)),
    stuck > 0 && `${count(stuck, "repo needs", "repos need")} a person. See "hooksteward report".`,
    postponed &&
      `Stopped with ${waiting > 0 ? count(waiting, "repo") : "the dashboard"} left. ${postponed.message} Run sync again then.`,
  ].filter((line) => typeof line === "string");
}
