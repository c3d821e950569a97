const CHECKOUT = "actions/checkout@v7";
const ACTION_STEP = /^( +- name: Check the hooks\r?\n +uses: )(?!\.)\S+/m;

/** The required check. With no `action`, it finds the org's copy of the Action when it runs. */
export function workflow(action: string | undefined, history: "parent" | "all"): string {
  return `name: Hooksteward

# No path filter: a required check that does not start blocks the merge.
on:
  pull_request:
  merge_group:

permissions:
  contents: read

jobs:
  hooksteward:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: ${CHECKOUT}
        with:
          fetch-depth: ${history === "all" ? 0 : 2}
          persist-credentials: false
${actionSteps(action)}`;
}

function actionSteps(action: string | undefined): string {
  if (action) return `      - name: Check the hooks\n        uses: ${action}\n`;
  return `      # This works for a public copy. For a private one, run: hooksteward init --action owner/repo@ref
      - name: Fetch this org's copy of Hooksteward
        uses: ${CHECKOUT}
        with:
          repository: \${{ github.repository_owner }}/hooksteward
          path: .hooksteward-action
          sparse-checkout: dist
          persist-credentials: false
      - name: Check the hooks
        uses: ./.hooksteward-action
`;
}

export interface ActionChoice {
  /** As `owner/repo@ref`. */
  action?: string;
  /** Whether the user named it, and so means it to replace an earlier choice. */
  isNamed: boolean;
}

/** An existing workflow, with its edits, pointed at the chosen Action. */
export function repointed(existing: string, { action, isNamed }: ActionChoice): string {
  if (!action) return existing;
  const eol = existing.includes("\r\n") ? "\r\n" : "\n";
  const steps = (chosen?: string): string => actionSteps(chosen).replaceAll("\n", eol);
  return isNamed ? existing.replace(steps(), steps(action)).replace(ACTION_STEP, `$1${action}`) : existing;
}
