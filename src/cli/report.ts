import { CONNECTION_HELP } from "../github/client/connect.ts";
import { renderCsv } from "../report/fleet/csv.ts";
import { renderHtml } from "../report/fleet/html.ts";
import { renderReport } from "../report/fleet/terminal.ts";
import type { FleetReport } from "../rollout/fleet-report.ts";
import { defineCommand } from "./command.ts";
import { readOrgReport } from "./org-report.ts";

const RENDERERS = {
  pretty: renderReport,
  json: (report: FleetReport): string => JSON.stringify(report, null, 2),
  csv: renderCsv,
  html: renderHtml,
};

export const command = defineCommand({
  options: { format: { help: "The default is pretty.", choices: ["pretty", "json", "csv", "html"] } },
  notes: CONNECTION_HELP,
  examples: ["hooksteward report", "hooksteward report --format html > report.html"],
  async run({ format = "pretty" }) {
    console.log(RENDERERS[format](await readOrgReport()).trimEnd());
    return 0;
  },
});
