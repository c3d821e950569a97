import type { Assignment } from "../../guard/assignment.ts";
import type { Mode } from "../../guard/mode.ts";
import { idOf } from "../../guard/policy/names.ts";
import type { Policy } from "../../guard/policy/schema.ts";
import { ASSIGNMENT_FILE } from "../../repo/layout.ts";
import { listed } from "../../text/words.ts";
import { guardModeOf } from "../guard-hook.ts";
import type { Declaration } from "../report.ts";
import { policyOf } from "../scenarios/load.ts";
import { canonical } from "../scenarios/scenario.ts";
import type { Side } from "../side.ts";
import { hooksOf } from "./hooks.ts";

export interface Sides {
  base: Side;
  head: Side;
  declarations: Declaration[];
  changedFiles: string[];
}

/** The changes that need no `why`. Each counts only when its meaning changed, so a new comment declares nothing. */
export function declarationsBetween(base: Side, head: Side): Declaration[] {
  return [modeChange(base, head), policyEdit(base, head), orgsChange(base, head)].filter((each) => !!each);
}

/** Whether the change is of a kind that the App makes. Only the App's own check can tell whether the org wants it. */
export function isOrgsChange({ declarations }: Sides): boolean {
  return declarations.some(({ kind }) => kind !== "policy" && kind !== "mode");
}

export function isManaged(file: string, { assignment }: Side): boolean {
  return Object.hasOwn(assignment?.files ?? {}, file);
}

/**
 * Whether the change has a hand in the hooks or the scenarios, beyond what the App does: to deliver the org's files,
 * and to take out an off switch.
 */
export function touchesHooks(sides: Sides): boolean {
  const { base, head, changedFiles } = sides;
  const isOrgs = (file: string): boolean => file === ASSIGNMENT_FILE || isManaged(file, base) || isManaged(file, head);
  const switchesOff = (file: string, side: Side): boolean =>
    side.configured.some((host) => side.config(host).offSwitches.some((offSwitch) => offSwitch.file === file));
  const isSwitchedOn = (file: string): boolean => switchesOff(file, base) && !switchesOff(file, head);
  return changedFiles.some((file) => !(isOrgsChange(sides) && isOrgs(file)) && !isSwitchedOn(file));
}

/** A reason that the change gives for letting some call through. */
export function newWhy({ base, head }: Sides): string | undefined {
  const oldReasons = new Set(base.scenarios.map(({ why }) => why));
  return head.scenarios.find(({ why, expect }) => why && !oldReasons.has(why) && expect.outcome !== "deny")?.why;
}

function modeChange(base: Side, head: Side): Declaration | undefined {
  const modes = (side: Side): [string, Mode | undefined][] =>
    hooksOf(side).flatMap((hook) => (hook.gate && guardModeOf(hook) ? [[hook.place.file, guardModeOf(hook)]] : []));
  const before = new Map(modes(base));
  const [file, mode] = modes(head).find(([path, now]) => before.has(path) && before.get(path) !== now) ?? [];
  if (file === undefined) return undefined;
  const effect = mode === "audit" ? "It will deny nothing." : "It will deny what its policy forbids.";
  return { kind: "mode", file, description: `The guard goes from ${before.get(file)} to ${mode} mode. ${effect}` };
}

function policyEdit(base: Side, head: Side): Declaration | undefined {
  const [before, after] = [policyOf(base.tree), policyOf(head.tree)];
  if (!before || !after || canonical(before.value) === canonical(after.value)) return undefined;
  const parts = describeEdit(before.value, after.value);
  return { kind: "policy", file: after.file, description: `The policy is edited: it ${listed(parts)}.` };
}

function describeEdit(before: Policy, after: Policy): string[] {
  const old = new Map(before.rules.map((rule) => [idOf(rule), rule]));
  const kept = new Set(after.rules.map(idOf));
  const parts = [
    ...[...old.keys()].filter((id) => !kept.has(id)).map((id) => `removes the rule "${id}"`),
    ...after.rules.flatMap((rule) => {
      const [id, was] = [idOf(rule), old.get(idOf(rule))];
      if (!was) return `adds the rule "${id}"`;
      if (was.action !== rule.action) return `turns "${id}" from ${was.action} to ${rule.action}`;
      return canonical(was) === canonical(rule) ? [] : `changes the rule "${id}"`;
    }),
    ...(["logging", "contact"] as const)
      .filter((key) => canonical(before[key]) !== canonical(after[key]))
      .map((key) => `changes "${key}"`),
  ];
  return parts.length > 0 ? parts : ["reorders its rules"];
}

function orgsChange(base: Side, head: Side): Declaration | undefined {
  const file = ASSIGNMENT_FILE;
  const [before, after] = [base.assignment, head.assignment];
  if (!after) {
    const isWithdrawn = before && ![file, ...Object.keys(before.files)].some((path) => head.tree.entry(path));
    const description = "The org's baseline is removed, with its assignment. Its hooks will no longer run here.";
    return isWithdrawn ? { kind: "removal", file, description } : undefined;
  }
  if (canonical(before) !== canonical(after))
    return { kind: "assignment", file, description: describeAssignment(before, after) };
  const hasDrifted = ({ findings }: Side): boolean => findings.some(({ rule }) => rule === "managed-file-changed");
  const description = "The managed files are restored to those that the assignment records.";
  return hasDrifted(base) && !hasDrifted(head) ? { kind: "restoration", file, description } : undefined;
}

function describeAssignment(before: Assignment | undefined, after: Assignment): string {
  const old = new Set(before?.exceptions.map(canonical));
  const granted = after.exceptions
    .filter((exception) => !old.has(canonical(exception)))
    .map(({ rule, expires }) => `an exception to "${rule}" until ${expires}`);
  const holds = listed([`baseline ${after.baseline.slice(0, 7)} in ${after.mode} mode`, ...granted]);
  return `The repo has a new assignment: ${holds}.`;
}
