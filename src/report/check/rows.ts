import type { Finding } from "../../check/finding.ts";
import type { CheckReport, ScenarioResult, Status } from "../../check/report.ts";
import type { Expectation } from "../../check/scenarios/scenario.ts";
import { behaviourWord } from "../../check/wording.ts";
import { HOST_NAMES, type HostName } from "../../hosts/host.ts";
import { startOf } from "../../text/place.ts";
import { count, listed } from "../../text/words.ts";

const WORST_FIRST: Status[] = ["failed", "warned", "skipped", "passed"];

export const MARKS: Record<Status, string> = { passed: "✓", failed: "✗", warned: "!", skipped: "-" };

export function groupBy<Item>(items: Item[], keyOf: (item: Item) => unknown): [Item, ...Item[]][] {
  const groups = new Map<unknown, [Item, ...Item[]]>();
  for (const item of items) if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  return [...groups.values()];
}

function worst(results: [ScenarioResult, ...ScenarioResult[]]): ScenarioResult {
  return results.reduce((a, b) => (WORST_FIRST.indexOf(b.status) < WORST_FIRST.indexOf(a.status) ? b : a));
}

export interface Grid {
  wave?: string;
  /** `optional`: no scenario has to pass there. */
  hosts: { name: HostName; optional: boolean }[];
  rows: { name: string; expected: string; status: Status; cells: ({ status: Status; word: string } | undefined)[] }[];
}

/** Scenario by host, for the repo and for each wave. A cell shows the worst of a scenario's forms. */
export function gridsOf(results: ScenarioResult[]): Grid[] {
  return groupBy(results, ({ wave }) => wave).map((inWave) => {
    const hosts = HOST_NAMES.filter((name) => inWave.some(({ host }) => host === name))
      .map((name) => ({ name, optional: !inWave.some(({ host, required }) => host === name && required) }))
      .sort((a, b) => Number(a.optional) - Number(b.optional));
    const rows = groupBy(inWave, ({ id }) => id).map((ways) => {
      const shown = groupBy(ways, ({ host }) => host).map(worst);
      const cells = hosts.map(({ name }) => shown.find(({ host }) => host === name));
      return {
        name: ways[0].name,
        expected: expectedWord(ways[0].expected),
        status: statusOf(ways),
        cells: cells.map((cell) => cell && { status: cell.status, word: behaviourWord(cell) }),
      };
    });
    return { wave: inWave[0].wave, hosts, rows };
  });
}

/** A scenario's status is that of the hosts on which it must pass. */
function statusOf(ways: [ScenarioResult, ...ScenarioResult[]]): Status {
  const [first, ...rest] = ways.filter(({ required }) => required);
  return worst(first ? [first, ...rest] : ways).status;
}

function expectedWord({ outcome, output }: Expectation): string {
  return outcome ?? (output ? "output" : "writes");
}

/** Runs that went wrong in one way, told once. */
export interface Trouble {
  result: ScenarioResult;
  /** "copilot-cli (apply_patch) and vscode". */
  where: string;
  /** How many more scenarios share it. */
  others: number;
}

/** Each failure of each scenario. Warnings that share a cause are told once, however many scenarios have them. */
export function troublesOf(results: ScenarioResult[]): Trouble[] {
  const troubled = results.filter(
    ({ status, origin }) => status !== "passed" && (origin !== "example" || status === "skipped"),
  );
  const forms = new Map(groupBy(results, wayOf).map((ways) => [wayOf(ways[0]), ways.length]));
  const failing = new Set(results.filter(({ status }) => status === "failed").map(scenarioOf));
  const groups = groupBy(
    troubled.filter((result) => result.status !== "warned" || !failing.has(scenarioOf(result))),
    (result) => {
      const { status, problem, cause, preexisting, wave } = result;
      const own = status === "failed" && result.origin !== "default" ? result.id : undefined;
      return JSON.stringify([wave, own, status, problem, preexisting, cause?.place, own === undefined && cause?.hint]);
    },
  );
  return groups
    .map((group) => {
      const hosts = groupBy(group, ({ host }) => host).map((onHost) => {
        const labels = [...new Set(onHost.map(({ form }) => form))];
        const isPartial = labels.length < (forms.get(wayOf(onHost[0])) ?? 0);
        return isPartial ? `${onHost[0].host} (as ${listed(labels)})` : onHost[0].host;
      });
      return { result: group[0], where: listed(hosts), others: new Set(group.map(({ id }) => id)).size - 1 };
    })
    .sort((a, b) => WORST_FIRST.indexOf(a.result.status) - WORST_FIRST.indexOf(b.result.status));
}

function scenarioOf({ wave, id }: ScenarioResult): string {
  return `${wave} ${id}`;
}

function wayOf(result: ScenarioResult): string {
  return `${scenarioOf(result)} ${result.host}`;
}

/** `"blocks sudo" and 2 more scenarios on vscode`. */
export function subjectOf({ result, where, others }: Trouble): string {
  const more = others > 0 ? ` and ${count(others, "more scenario")}` : "";
  return `${JSON.stringify(result.name)}${more} on ${where}${result.wave ? `, with ${result.wave}` : ""}`;
}

export const PREEXISTING = "The base has this too, so it does not fail the check.";

/** Findings and missed scenarios alike, worst first, for tools that show only findings. */
export function allFindings({ findings, scenarios }: CheckReport): Finding[] {
  const missed = troublesOf(scenarios)
    .filter(({ result }) => result.status !== "skipped")
    .map((trouble): Finding => {
      const { place, cause, status, problem, preexisting } = trouble.result;
      const hook =
        cause?.place && `Traced to ${cause.place.file}:${cause.place.line}${cause.ending ? ` (${cause.ending})` : ""}.`;
      const lines = [
        `${subjectOf(trouble)}: ${problem}`,
        hook,
        cause?.stderr && `stderr: ${cause.stderr}`,
        cause?.hint,
        preexisting && PREEXISTING,
      ];
      const { file, line, column } = place ?? cause?.place ?? startOf(".github/hooks");
      const severity = status === "failed" ? "error" : "warning";
      return { rule: "scenario-failed", severity, file, line, column, message: lines.filter(Boolean).join("\n") };
    });
  const all = [
    ...findings.map((each) => (each.preexisting ? { ...each, message: `${each.message} ${PREEXISTING}` } : each)),
    ...missed,
  ];
  return (["error", "warning", "note"] as const).flatMap((level) => all.filter(({ severity }) => severity === level));
}

/** The one line that ends every view. */
export function tallyOf({ result, hasHooks, ran, findings, scenarios }: CheckReport): string {
  const rows = gridsOf(scenarios.filter(({ origin }) => origin !== "example")).flatMap((grid) => grid.rows);
  const noun = scenarios.some(({ origin }) => origin === "file" || origin === "policy") ? "scenario" : "default call";
  const statuses = WORST_FIRST.map((status) => [rows.filter((row) => row.status === status).length, status] as const)
    .filter(([amount]) => amount > 0)
    .map(([amount, status], index) => `${index === 0 ? count(amount, noun) : amount} ${status}`);
  const severities = groupBy(findings, ({ severity }) => severity).map((group) =>
    count(group.length, group[0].severity),
  );
  const optional = (status: Status): string[] => [
    ...new Set(
      scenarios
        .filter((each) => !each.required && each.status === status && each.origin !== "example")
        .map(({ host }) => host),
    ),
  ];
  return [
    { passed: "Passed", failed: "Failed", incomplete: "Could not check" }[result],
    !hasHooks && "This repo has no hooks",
    statuses.join(", "),
    optional("warned").length > 0 && `Warnings on ${listed(optional("warned"))}`,
    optional("skipped").length > 0 && `Runs skipped on ${listed(optional("skipped"))}`,
    severities.join(", "),
    hasHooks && !ran && "No hook was run",
  ]
    .filter(Boolean)
    .map((sentence) => `${sentence}.`)
    .join(" ");
}

/** For the built-in examples, what each host blocks, misses and wrongly blocks. */
export function scoresOf(results: ScenarioResult[]): string[][] {
  const examples = results.filter(({ origin, status }) => origin === "example" && status !== "skipped");
  return groupBy(examples, ({ wave, host }) => `${wave} ${host}`).map((onHost) => {
    const calls = groupBy(onHost, ({ id }) => id).map(worst);
    const risky = calls.filter(({ expected }) => expected.outcome === "deny");
    const harmless = calls.filter(({ expected }) => expected.outcome === "allow");
    const share = (some: ScenarioResult[], test: (result: ScenarioResult) => boolean): string =>
      `${some.filter(test).length} of ${some.length}`;
    return [
      [onHost[0].host, onHost[0].wave].filter(Boolean).join(", "),
      share(risky, ({ status }) => status === "passed"),
      share(risky, ({ status, outcome }) => status !== "passed" && outcome !== "crash"),
      share(
        harmless,
        ({ outcome, guard }) => outcome === "deny" || outcome === "ask" || guard?.decision === "would-deny",
      ),
      share(calls, ({ outcome }) => outcome === "crash" || outcome === "timeout"),
    ];
  });
}

export const SCORE_HEADER = [
  "Host",
  "Risky, blocked",
  "Risky, missed",
  "Harmless, wrongly blocked",
  "Crashed or timed out",
];
