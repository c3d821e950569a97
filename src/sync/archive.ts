import type { GitHub } from "../github/client/github.ts";
import { pushCommit, writeTree } from "../github/commits.ts";
import type { HomeSnapshot } from "../github/home-query.ts";
import { nameOf } from "../github/objects.ts";
import { archivedReport, describeNews, digestOfStates } from "../rollout/archive.ts";
import type { Fleet } from "../rollout/fleet.ts";
import type { FleetReport } from "../rollout/fleet-report.ts";
import { type Ledger, nextLedger } from "../rollout/ledger.ts";
import { REPORT_BRANCH } from "../rollout/names.ts";
import { readStamp, stamped } from "../rollout/receipt.ts";
import type { Org } from "./org.ts";

/** Adds the report to its branch if a state has changed, and says whether it did. */
export async function commitReport(
  org: Org,
  github: GitHub,
  home: HomeSnapshot,
  earlier: Ledger,
  fleet: Fleet,
  report: FleetReport,
): Promise<boolean> {
  const { name, reports } = home;
  const ledger = nextLedger(earlier, fleet.policy.rollout, fleet.standings);
  const change = digestOfStates(report, ledger);
  if (reports && readStamp(reports.message)?.change === change) return false;

  const files = [
    { stored: org.reportFile, content: Buffer.from(archivedReport(report)) },
    { stored: org.ledgerFile, content: Buffer.from(`${JSON.stringify(ledger)}\n`) },
  ];
  const edits = files.map(({ stored: { name: path }, content }) => ({
    path,
    file: { path, kind: "file", content } as const,
  }));
  const tree = await writeTree(github, name, reports?.tree, edits);
  const message = stamped(describeNews(await org.reportFile.read(github, home), report), { tree, change });
  await pushCommit(github, name, {
    nodeId: home.nodeId,
    branch: REPORT_BRANCH,
    from: reports?.id,
    tree,
    parent: reports?.id,
    message,
  });
  for (const { stored, content } of files) stored.remember(content);
  org.tell({
    kind: "wrote",
    repo: nameOf(name).repo,
    did: "committed the report",
    url: `${home.url}/tree/${REPORT_BRANCH}`,
  });
  return true;
}
