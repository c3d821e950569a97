export const SCRIPT = ".github/hooks/gate.sh";

export function rolloutFile(more = "", release = "latest") {
  return `version: 1\nwaves:\n  - { name: everyone, repos: ["*"], release: ${release}, mode: enforce }\n${more}\n`;
}

/** A policy repo with a small baseline of its own. */
export function policyFiles(rollout = rolloutFile()) {
  const hooks = { version: 1, hooks: { preToolUse: [{ type: "command", bash: `bash ${SCRIPT}` }] } };
  return {
    "rollout.yml": rollout,
    "baseline/all/.github/hooks/gate.json": JSON.stringify(hooks),
    [`baseline/all/${SCRIPT}`]: "echo '{}'\n",
  };
}
