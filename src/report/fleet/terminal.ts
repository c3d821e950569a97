import type { FleetReport, State } from "../../rollout/fleet-report.ts";
import { count, oneLine } from "../../text/words.ts";
import { columns, paint } from "../terminal.ts";
import {
  changeCounts,
  describeChanges,
  describeDetail,
  describeFleet,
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
    oneLine(`${describeDetail(repo)} ${repo.pullRequest?.url ?? ""}`),
  ]);
  const exceptions = report.exceptions.map(({ rule, repos, owner, expires, status }) =>
    [rule, count(repos.length, "repo"), owner, expires, status].map(oneLine),
  );
  return page(report, [
    section(["Repo", "Wave", "State", "Detail"], repos),
    section(["Exception", "For", "Owner", "Last day", "Status"], exceptions),
  ]);
}

export function renderPlan(report: FleetReport): string {
  const repos = worstFirst(report.repos).map((repo) => [
    oneLine(repo.name),
    oneLine(repo.wave === null ? "-" : `${repo.wave} (${repo.selectedBy})`),
    paintState(repo.state),
    describeOwnHooks(repo) || "-",
    describeChanges(repo) || "-",
    oneLine(repo.detail),
  ]);
  const files = changeCounts(report).map(({ change, path, repos }) => [oneLine(path), change, count(repos, "repo")]);
  return page(report, [
    section(["Repo", "Wave (why)", "State", "Own hooks", "Files to change", "Detail"], repos),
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

function section(header: string[], rows: string[][]): string {
  return rows.length === 0 ? "" : columns([header.map((title) => paint.bold(title)), ...rows]).join("\n");
}

function paintState(state: State): string {
  return (STATE_PAINT[state] ?? paint.dim)(state);
}
