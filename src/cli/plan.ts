import { CONNECTION_HELP } from "../github/client/connect.ts";
import { renderPlan } from "../report/fleet/terminal.ts";
import { defineCommand } from "./command.ts";
import { readOrgReport } from "./org-report.ts";

export const command = defineCommand({
  options: { format: { help: "How to print it. Default: pretty.", choices: ["pretty", "json"] } },
  notes: CONNECTION_HELP,
  examples: ["HOOKSTEWARD_POLICY_REPO=acme/hook-policy GITHUB_TOKEN=$(gh auth token) hooksteward plan"],
  async run({ format }) {
    const report = await readOrgReport();
    console.log(format === "json" ? JSON.stringify(report, null, 2) : renderPlan(report));
    return 0;
  },
});
