import * as z from "zod/mini";
import type { GitHub } from "../github/client/github.ts";
import { commentsBy, findIssue, writeIssue } from "../github/issues.ts";
import { nameOf } from "../github/objects.ts";
import { renderDashboard } from "../report/fleet/markdown.ts";
import { publishableReport } from "../rollout/fleet.ts";
import type { FleetReport } from "../rollout/fleet-report.ts";
import { DASHBOARD_TITLE } from "../rollout/names.ts";
import { gatesOf } from "../rollout/promote.ts";
import { marked, readMark, unmarked } from "../rollout/receipt.ts";
import type { Issue } from "../rollout/snapshot.ts";
import { brokenPolicyBody, expiryWarning, warningKey } from "../rollout/texts/issue.ts";
import { commitReport } from "./archive.ts";
import { writesAfter } from "./follow-up.ts";
import type { Job } from "./job.ts";
import { PolicyError } from "./load-policy.ts";
import { fleetOf, fleetOnRecord, type Org, type Survey } from "./org.ts";
import { promote } from "./promote.ts";
import { surveyOrg } from "./survey.ts";

/** GitHub notifies no more people than this from one comment. The rest get the next. */
const MOST_WARNINGS = 50;
const dashboardMark = z.object({ surveyed: z.number() });
const warningMark = z.object({ warned: z.array(z.string()) });

/** Makes the policy repo tell how the org stands: the dated report, the dashboard, warnings and a promotion. */
export async function publish(org: Org, routine: GitHub, job: Extract<Job, { kind: "publish" }>): Promise<Job[]> {
  // These few writes are how people see a rollout, so they do not wait for the budget that it has spent.
  const github = routine.inLane("rollback");
  const { home } = await org.look(routine, []);
  const isDashboard = (body: string): boolean => readMark(body, dashboardMark) !== undefined;
  const dashboardBy = async (authors: Set<string>): Promise<Issue | undefined> =>
    home.hasIssues ? findIssue(routine, home.name, authors, isDashboard) : undefined;
  const showFailure = async (error: unknown, dashboard: Issue | undefined): Promise<never> => {
    if (error instanceof PolicyError && dashboard)
      await showDashboard(org, github, dashboard, brokenPolicyBody(error.problems), 0);
    throw error;
  };
  const ledger = await org
    .ledger(routine, home)
    .catch(async (error) => showFailure(error, await dashboardBy(new Set([(await routine.identity()).login]))));
  const dashboard = await dashboardBy(ledger.authors);
  const { survey, jobs } = await org
    .inSurveyTurn(() => surveyFor(org, routine, job, dashboard))
    .catch((error) => showFailure(error, dashboard));

  const archive = await org.reportFile.read(routine, home);
  const glimpsed = [...org.glimpsed.keys()];
  const fleet = { ...fleetOnRecord(org, survey, archive), home };
  const report = publishableReport(fleet, Date.now());
  if (!home.branchIsBlocked && (await commitReport(org, github, home, ledger, fleet, report)))
    org.published.push(Date.now());
  if (!home.branchIsBlocked) for (const key of glimpsed) org.glimpsed.delete(key);
  if (home.hasIssues) {
    const issue = await showDashboard(org, github, dashboard, renderDashboard(report), survey.startedAt);
    await warnOfEndings(org, github, issue, report, ledger.authors);
  }
  if (survey.policy.commit === home.head.commit && !home.branchIsBlocked)
    await promote(org, github, { home, fleet, report, authors: ledger.authors });
  return jobs;
}

/** Another instance may have seen more than this one has. Then this one looks for itself. */
async function surveyFor(
  org: Org,
  github: GitHub,
  job: { since: number },
  dashboard: Issue | undefined,
): Promise<{ survey: Survey; jobs: Job[] }> {
  const { survey } = org;
  const shown = readMark(dashboard?.body ?? "", dashboardMark)?.surveyed ?? 0;
  // No event tells of a failing check, so a promotion needs a look from after the gate was passed.
  const gates = survey ? gatesOf(survey.policy, fleetOf(survey).standings, Date.now()) : [];
  const oldestUsable = Math.max(
    job.since,
    shown > Date.now() ? 0 : shown,
    ...gates.map(({ evidence }) => evidence?.passedAt ?? 0),
  );
  const usable = survey && survey.policy.commit === org.policyHead && survey.startedAt >= oldestUsable;
  if (usable) return { survey, jobs: [] };
  const fresh = (await surveyOrg(org, github)).survey;
  // If the policy has changed under a run, no webhook may come to say so.
  return { survey: fresh, jobs: survey && survey.policy.commit !== fresh.policy.commit ? writesAfter(fresh) : [] };
}

async function showDashboard(
  org: Org,
  github: GitHub,
  known: Issue | undefined,
  body: string,
  surveyed: number,
): Promise<Issue> {
  if (known && unmarked(known.body) === body) return known;
  const issue = await writeIssue(github, org.policyRepo, known, DASHBOARD_TITLE, marked({ surveyed }, body));
  org.published.push(Date.now());
  org.tell({ kind: "wrote", repo: nameOf(org.policyRepo).repo, did: "updated the dashboard", url: issue.url });
  return issue;
}

/** An edit notifies nobody, so each exception that is about to end gets one comment. */
async function warnOfEndings(
  org: Org,
  github: GitHub,
  dashboard: Issue,
  report: FleetReport,
  authors: Set<string>,
): Promise<void> {
  const ending = report.exceptions.filter(({ status }) => status === "ending");
  if (ending.length === 0) return;
  const comments = await commentsBy(github, org.policyRepo, dashboard, authors);
  const warned = comments.flatMap((comment) => readMark(comment, warningMark)?.warned ?? []);
  const due = ending.filter((exception) => !warned.includes(warningKey(exception))).slice(0, MOST_WARNINGS);
  if (due.length === 0) return;
  const body = marked({ warned: due.map(warningKey) }, expiryWarning(due));
  const { data } = await github.rest.issues.createComment({
    ...nameOf(org.policyRepo),
    issue_number: dashboard.number,
    body,
  });
  org.tell({
    kind: "wrote",
    repo: nameOf(org.policyRepo).repo,
    did: "warned of an exception's end",
    url: data.html_url,
  });
}
