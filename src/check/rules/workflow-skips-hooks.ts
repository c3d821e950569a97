import { placeIn } from "../lint/hook-faults.ts";
import { workflowFiles } from "../lint/workflow-files.ts";
import type { Rule } from "./rule.ts";

const PROMPT_MODE =
  /^(?![ \t]*#)[^\n]{0,200}?(?<![\w.-])copilot(@[\w.]+)?\s(?:[^\n|;&]|(?<=\\\r?)\n){0,500}?(?<=\s)(-p|--prompt)[\s=]/m;
const TRUSTS_FOLDER =
  /GITHUB_COPILOT_PROMPT_MODE_REPO_HOOKS\W{1,4}true|COPILOT_ALLOW_ALL\W{1,4}true|--trust-folder|trusted_?folders/i;

export const workflowSkipsHooks: Rule = {
  id: "workflow-skips-hooks",
  severity: "note",
  summary: "A workflow runs Copilot CLI in a way that loads no repo hooks",
  *checkRepo(repo) {
    if (!repo.launches.some(({ host }) => host.name === "copilot-cli")) return;
    for (const { file, text } of workflowFiles(repo)) {
      const found = text.includes("copilot") && !TRUSTS_FOLDER.test(text) ? PROMPT_MODE.exec(text) : null;
      if (!found) continue;
      yield {
        place: placeIn(file, text, found.index + found[0].indexOf("copilot")),
        subject: "",
        cause: '"copilot -p" loads no repo hooks in a folder that is not trusted, and does not say so.',
        advice: "Set GITHUB_COPILOT_PROMPT_MODE_REPO_HOOKS=true for this step.",
      };
    }
  },
};
