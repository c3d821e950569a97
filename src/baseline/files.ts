import { MODES, type Mode } from "../guard/mode.ts";
import { SHELL_SETTINGS_FILE } from "../hosts/copilot-shell/names.ts";
import {
  GUARD_FILE,
  POLICY_FILE,
  ROLLOUT_FILE,
  SCENARIOS_DIR,
  STEWARD_DIR,
  WIRING_FILE,
  WORKFLOW_FILE,
} from "../repo/layout.ts";
import { UserError } from "../text/user-error.ts";
import { CODEOWNERS_HINT, POLICY_README, RULESET, STARTER_ROLLOUT } from "./policy-repo-files.ts";
import { ATTRIBUTES, STARTER_POLICY, STARTER_SCENARIOS } from "./starter-files.ts";
import { copilotShellSettings, wiring } from "./wiring.ts";
import { type ActionChoice, repointed, workflow } from "./workflow.ts";

export interface BaselineFile {
  path: string;
  /** What the file should hold, given what it holds now. */
  content(existing: string | undefined): string;
}

export interface Ingredients extends ActionChoice {
  /** The built guard. */
  guard: string;
}

/** The wiring comes last, so that it never names a guard that is not there yet. */
export function governedRepoFiles(ingredients: Ingredients, mode: Mode): BaselineFile[] {
  return [...sharedFiles("", ingredients), wiringFile("", mode)];
}

export function copilotShellFile(mode: Mode): BaselineFile {
  return { path: SHELL_SETTINGS_FILE, content: (existing) => copilotShellSettings(mode, existing) };
}

export function policyRepoFiles(ingredients: Ingredients): BaselineFile[] {
  return [
    starter(ROLLOUT_FILE, STARTER_ROLLOUT),
    ...sharedFiles("baseline/all/", ingredients),
    ...MODES.map((mode) => wiringFile(`baseline/${mode}/`, mode)),
    workflowFile("", ingredients, "all"),
    starter(".github/CODEOWNERS", CODEOWNERS_HINT),
    starter("ruleset.json", RULESET),
    starter("README.md", POLICY_README),
  ];
}

function sharedFiles(folder: string, ingredients: Ingredients): BaselineFile[] {
  return [
    guardFile(folder + GUARD_FILE, ingredients.guard),
    starter(folder + POLICY_FILE, STARTER_POLICY),
    starter(`${folder}${SCENARIOS_DIR}/baseline.yml`, STARTER_SCENARIOS),
    starter(`${folder}${STEWARD_DIR}/.gitattributes`, ATTRIBUTES),
    workflowFile(folder, ingredients, "parent"),
  ];
}

/** Written once, and the user's from then on. */
function starter(path: string, text: string): BaselineFile {
  return { path, content: (existing) => existing ?? text };
}

function guardFile(path: string, guard: string): BaselineFile {
  return {
    path,
    content(existing = "") {
      if (guard.startsWith(existing) || /^\W*Hooksteward guard /m.test(existing)) return guard;
      throw new UserError(
        `${path} is not Hooksteward's guard, so nothing was written. Move or delete it, then run init again.`,
      );
    },
  };
}

function wiringFile(folder: string, mode: Mode): BaselineFile {
  const path = folder + WIRING_FILE;
  return { path, content: (existing) => wiring(mode, path, existing) };
}

function workflowFile(folder: string, choice: ActionChoice, history: "parent" | "all"): BaselineFile {
  return {
    path: folder + WORKFLOW_FILE,
    content: (existing) => (existing === undefined ? workflow(choice.action, history) : repointed(existing, choice)),
  };
}
