import type { Assessment } from "./classify.ts";
import type { Cause } from "./fleet-report.ts";

/** The commits behind what is wrong with a repo. */
export interface Blame {
  /** For the drift and the off switches, which a pull request mends. */
  mendable: Cause | null;
  obstacles: Cause | null;
}

/** Enough to find who did it, however many files were changed. */
const MOST_SUSPECTS = 6;

export function blameFor(
  { drift, offSwitches, obstacles }: Assessment,
  lastChange: (path: string) => Cause | null | undefined,
): Blame {
  const newest = (paths: string[]): Cause | null => {
    const causes = [...new Set(paths)].slice(0, MOST_SUSPECTS).flatMap((path) => lastChange(path) ?? []);
    return causes.sort((a, b) => Date.parse(b.at) - Date.parse(a.at))[0] ?? null;
  };
  return {
    mendable: newest(offSwitches.length > 0 ? offSwitches.map(({ file }) => file) : drift.map(({ path }) => path)),
    obstacles: newest(obstacles.flatMap(({ file }) => file ?? [])),
  };
}
