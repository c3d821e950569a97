import type { GitHub } from "../github/client/github.ts";
import { pushCommit, writeTree } from "../github/commits.ts";
import type { HomeSnapshot } from "../github/home-query.ts";
import { nameOf, objectsThrough } from "../github/objects.ts";
import { Reader } from "../github/reader.ts";
import { archivedReport, describeNews, digestOfStates } from "../rollout/archive.ts";
import type { Fleet } from "../rollout/fleet.ts";
import type { FleetReport } from "../rollout/fleet-report.ts";
import { type Ledger, nextLedger } from "../rollout/ledger.ts";
import { REPORT_BRANCH } from "../rollout/names.ts";
import { readStamp, stamped } from "../rollout/receipt.ts";
import { LEDGER_FILE, type Org } from "./org.ts";

const REPORT_FILE = "report.json";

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

  const texts = { [REPORT_FILE]: archivedReport(report), [LEDGER_FILE]: `${JSON.stringify(ledger)}\n` };
  const edits = Object.entries(texts).map(([path, text]) => ({
    path,
    file: { path, kind: "file", content: Buffer.from(text) } as const,
  }));
  const tree = await writeTree(github, name, reports?.tree, edits);
  const message = stamped(describeNews(await earlierReport(org, github, home), report), { tree, change });
  await pushCommit(github, name, {
    nodeId: home.nodeId,
    branch: REPORT_BRANCH,
    from: reports?.id,
    tree,
    parent: reports?.id,
    message,
  });
  org.tell({
    kind: "wrote",
    repo: nameOf(name).repo,
    did: "committed the report",
    url: `${home.url}/tree/${REPORT_BRANCH}`,
  });
  return true;
}

/** It is large and is read once, so it stays out of the shared cache. */
async function earlierReport(
  org: Org,
  github: GitHub,
  { name, reports, known }: HomeSnapshot,
): Promise<Buffer | undefined> {
  const reader = new Reader(github, org.cache);
  const id =
    reports &&
    (await reader.finish(
      reader.settle(name, (need) => objectsThrough(need).tree(reports.tree).idOf?.(REPORT_FILE), known),
    ));
  return id
    ? Buffer.from((await github.rest.git.getBlob({ ...nameOf(name), file_sha: id })).data.content, "base64")
    : undefined;
}
