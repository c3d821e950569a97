import { setTimeout as sleep } from "node:timers/promises";
import type { Org, Services } from "./org.ts";

const AFTER_FAILURE_MS = 5000;

/** Sweeps now, whenever jobs may have been lost, and once in each period: the first instance to count it does that. */
export async function keepSweeping(org: Org, minutes: number, { backend, log }: Services): Promise<never> {
  let owed = true;
  async function sweep(): Promise<void> {
    try {
      await org.enqueue([{ kind: "sweep" }]);
      owed = false;
    } catch (err) {
      log.warn({ err, org: org.name }, "Could not queue a sweep.");
      owed = true;
    }
  }
  backend.onRecovery(sweep);
  for (;;) {
    const period = await backend.counters.penalty(`sweep:${org.name}`, 1, { customDuration: minutes * 60 });
    if (owed || period.isFirstInDuration) await sweep();
    await sleep(owed ? AFTER_FAILURE_MS : period.msBeforeNext);
  }
}
