import type { Call, HookRun, Host, Verdict } from "../../hosts/host.ts";
import { HOSTS } from "../../hosts/index.ts";
import type { JudgedCall } from "../rules/rule.ts";

interface JudgedRun extends HookRun {
  host: Host;
  call: Call;
  verdict: Verdict;
}

/** Each time that a hook was started, with the call that it was started for. */
export function runsOf(calls: JudgedCall[]): JudgedRun[] {
  return calls.flatMap(({ host, call, verdict }) =>
    verdict.runs.filter(({ result }) => result).map((run) => ({ ...run, host: HOSTS[host], call, verdict })),
  );
}
