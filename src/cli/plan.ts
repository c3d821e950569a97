import { CONNECTION_HELP } from "../github/client/connect.ts";
import { renderPlan } from "../report/fleet/terminal.ts";
import { defineCommand } from "./command.ts";
import { readOrgReport } from "./org-report.ts";

export const command = defineCommand({
  options: {
    ref: { help: "A branch or commit of the policy repo, to see a change before it is merged.", value: "REF" },
    format: { help: "The default is pretty.", choices: ["pretty", "json"] },
  },
  notes: CONNECTION_HELP,
  examples: ["GITHUB_TOKEN=$(gh auth token) hooksteward plan", "hooksteward plan --ref start-pilot"],
  async run({ ref, format }) {
    const report = await readOrgReport(ref);
    console.log(format === "json" ? JSON.stringify(report, null, 2) : renderPlan(report));
    return 0;
  },
});
