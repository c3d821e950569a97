import type { GitHub } from "../github/client/github.ts";
import { pushCommit, writeTree } from "../github/commits.ts";
import type { HomeSnapshot } from "../github/home-query.ts";
import { nameOf, objectsThrough } from "../github/objects.ts";
import { Reader } from "../github/reader.ts";
import { blobId } from "../repo/object-id.ts";
import { type Archive, archivedReport, describeNews, digestOfStates, parseArchive } from "../rollout/archive.ts";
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
  const message = stamped(describeNews(await readArchive(org, github, home), report), { tree, change });
  await pushCommit(github, name, {
    nodeId: home.nodeId,
    branch: REPORT_BRANCH,
    from: reports?.id,
    tree,
    parent: reports?.id,
    message,
  });
  const content = Buffer.from(texts[REPORT_FILE]);
  org.archive = { id: blobId(content), ...parseArchive(content) };
  org.tell({
    kind: "wrote",
    repo: nameOf(name).repo,
    did: "committed the report",
    url: `${home.url}/tree/${REPORT_BRANCH}`,
  });
  return true;
}

/** The last committed report. It is large, so only what is needed of it is kept, outside the shared cache. */
export async function readArchive(org: Org, github: GitHub, { name, reports, known }: HomeSnapshot): Promise<Archive> {
  const reader = new Reader(github, org.cache);
  const id =
    reports &&
    (await reader.finish(
      reader.settle(name, (need) => objectsThrough(need).tree(reports.tree).idOf?.(REPORT_FILE), known),
    ));
  if (org.archive && org.archive.id === id) return org.archive;
  const blob = id ? await github.rest.git.getBlob({ ...nameOf(name), file_sha: id }) : undefined;
  org.archive = { id, ...parseArchive(blob && Buffer.from(blob.data.content, "base64")) };
  return org.archive;
}
