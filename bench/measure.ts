import { columns } from "../src/report/terminal.ts";

export function quantile(samples: number[], share: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)] ?? Number.NaN;
}

export async function timeOnce(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Median milliseconds of each contender. They take turns, so that a noisy moment costs all alike; one round warms up. */
export async function race<Name extends string>(
  rounds: number,
  contenders: Record<Name, (round: number) => unknown>,
): Promise<Record<Name, number>> {
  const entries = Object.entries<(round: number) => unknown>(contenders).map(([name, work]) => ({
    name,
    work,
    times: [] as number[],
  }));
  for (let round = 0; round <= rounds; round++) {
    for (const { work, times } of entries) times.push(await timeOnce(() => work(round)));
  }
  const medians = entries.map(({ name, times }) => [name, quantile(times.slice(1), 0.5)]);
  return Object.fromEntries(medians) as Record<Name, number>;
}

export function printTable(title: string, rows: (string | number)[][]): void {
  const cells = rows.map((row) => row.map((cell) => (typeof cell === "number" ? figure(cell) : cell)));
  console.log(["", title, ...columns(cells, "  ")].join("\n"));
}

/** Prints a figure beside its goal. A miss makes the run exit with 1. */
export function goal(name: string, value: number, bound: { atLeast: number } | { atMost: number }): void {
  const met = "atLeast" in bound ? value >= bound.atLeast : value <= bound.atMost;
  const wanted = "atLeast" in bound ? `at least ${bound.atLeast}` : `at most ${bound.atMost}`;
  console.log(`  ${met ? "met   " : "MISSED"}  ${name}: ${figure(value)} (goal: ${wanted})`);
  if (!met) process.exitCode = 1;
}

function figure(value: number): string {
  return String(Math.abs(value) >= 100 ? Math.round(value) : Number(value.toPrecision(3)));
}
