import { CONNECTION_HELP } from "../github/client/connect.ts";
import { renderCsv, renderDeviationsCsv } from "../report/fleet/csv.ts";
import { renderHtml } from "../report/fleet/html.ts";
import { renderReport } from "../report/fleet/terminal.ts";
import type { FleetReport } from "../rollout/fleet-report.ts";
import { defineCommand } from "./command.ts";
import { readOrgReport } from "./org-report.ts";

const RENDERERS = {
  pretty: renderReport,
  json: (report: FleetReport): string => JSON.stringify(report, null, 2),
  csv: renderCsv,
  "deviations-csv": renderDeviationsCsv,
  html: renderHtml,
};

export const command = defineCommand({
  options: {
    format: {
      help: "The default is pretty. deviations-csv lists each drift and bypass, ended ones too.",
      choices: ["pretty", "json", "csv", "html", "deviations-csv"],
    },
  },
  notes: CONNECTION_HELP,
  examples: ["hooksteward report", "hooksteward report --format html > report.html"],
  async run({ format = "pretty" }) {
    console.log(RENDERERS[format](await readOrgReport()).trimEnd());
    return 0;
  },
});
