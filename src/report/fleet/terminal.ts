import type { FleetReport, RepoReport, State } from "../../rollout/fleet-report.ts";
import { count, oneLine } from "../../text/words.ts";
import { columns, paint } from "../terminal.ts";
import {
  changeCounts,
  describeChanges,
  describeDetail,
  describeFleet,
  describeHolding,
  describeOwnHooks,
  describeRelease,
  describeRemaining,
  describeTally,
  waveProgress,
  worstFirst,
} from "./summary.ts";

const STATE_PAINT: Partial<Record<State, (text: string) => string>> = {
  current: paint.green,
  behind: paint.cyan,
  drifted: paint.yellow,
  bypassed: paint.red,
  unknown: paint.magenta,
};

/** The long list comes first, so that the summary is what stays on the screen. */
export function renderReport(report: FleetReport): string {
  const repos = worstFirst(report.repos).map((repo) => [
    oneLine(repo.name),
    oneLine(repo.wave ?? "-"),
    paintState(repo.state),
    describeHolding(repo),
    describePullRequest(repo),
    oneLine(describeDetail(repo)),
  ]);
  const exceptions = report.exceptions.map(({ rule, repos, owner, expires, status }) =>
    [rule, count(repos.length, "repo"), owner, expires, status].map(oneLine),
  );
  return page(report, [
    section(["Repo", "Wave", "State", "Holds", "Pull request", "Detail"], repos),
    section(["Exception", "For", "Owner", "Last day", "Status"], exceptions),
  ]);
}

export function renderPlan(report: FleetReport): string {
  const repos = worstFirst(report.repos).map((repo) => [
    oneLine(repo.name),
    oneLine(repo.wave === null ? "-" : `${repo.wave} (${repo.selectedBy})`),
    paintState(repo.state),
    describeOwnHooks(repo),
    describeChanges(repo),
    repo.pullRequest?.status ?? "",
    oneLine(repo.detail),
  ]);
  const files = changeCounts(report).map(({ change, path, repos }) => [oneLine(path), change, count(repos, "repo")]);
  return page(report, [
    section(["Repo", "Wave (why)", "State", "Own hooks", "Files to change", "Pull request", "Detail"], repos),
    section(["File", "Change", "In"], files),
  ]);
}

function page(report: FleetReport, sections: string[]): string {
  const waves = waveProgress(report).map((wave) =>
    [wave.name, describeRelease(wave), describeTally(wave.tally), wave.promotion].map(oneLine),
  );
  return [
    `Policy: ${report.policy.repo} at ${report.policy.commit.slice(0, 7)}`,
    ...sections,
    section(["Wave", "Release", "Repos", "Promotion"], waves),
    report.alerts.map((alert) => `${paint.yellow("Warning:")} ${oneLine(alert)}`).join("\n"),
    `${paint.bold(describeFleet(report))}\n${describeRemaining(report)}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** A column with nothing in it is left out. */
function section(header: string[], rows: string[][]): string {
  const isFilled = header.map((_, column) => rows.some((row) => row[column]));
  const shown = [header.map((title) => paint.bold(title)), ...rows].map((row) =>
    row.filter((_, column) => isFilled[column]),
  );
  return rows.length === 0 ? "" : columns(shown).join("\n");
}

function describePullRequest({ pullRequest }: RepoReport): string {
  return oneLine(`${pullRequest?.status ?? ""} ${pullRequest?.url ?? ""}`.trim());
}

function paintState(state: State): string {
  return (STATE_PAINT[state] ?? paint.dim)(state);
}
