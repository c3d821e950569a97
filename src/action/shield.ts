import { closeSync, openSync, readFileSync, writeFileSync, writeSync } from "node:fs";

/** The files through which a step changes the steps after it. Each step has its own. */
const COMMAND_FILES = ["GITHUB_ENV", "GITHUB_PATH", "GITHUB_OUTPUT", "GITHUB_STATE", "GITHUB_STEP_SUMMARY"];

const PRIVATE_NAME = /^(INPUT|GITHUB|ACTIONS|RUNNER)_|TOKEN|SECRET|PASSWORD|CREDENTIAL|KEY/i;

/** The place of `env_start` among the fields of /proc/self/stat that follow the program's name. See proc(5). */
const ENV_START_FIELD = 47;

/**
 * Hooks get a clean environment, but Linux shows the one that this process started with to all of the user's processes.
 * This blanks the private entries in that copy. `process.env` keeps them.
 */
export function hideStartingEnvironment(): void {
  if (process.platform !== "linux") return;
  const fields = readFileSync("/proc/self/stat", "latin1").split(") ").at(-1)?.split(" ");
  const start = Number(fields?.[ENV_START_FIELD]);
  const entries = readFileSync("/proc/self/environ", "latin1").matchAll(/([^\0=]+)=[^\0]*/g);
  const memory = openSync("/proc/self/mem", "r+");
  for (const { 0: entry, 1: name = "", index } of entries) {
    if (!PRIVATE_NAME.test(name)) continue;
    const value = process.env[name];
    // Setting a variable anew moves it out of the starting copy.
    delete process.env[name];
    process.env[name] = value;
    writeSync(memory, Buffer.alloc(entry.length), 0, entry.length, start + index);
  }
  closeSync(memory);
}

/** A hook that guessed where these files are has written to them in vain. */
export function emptyCommandFiles(): void {
  for (const name of COMMAND_FILES) {
    const file = process.env[name];
    if (file) writeFileSync(file, "");
  }
}

/** The runner obeys `::name::` at the start of a line, and `##[name]` anywhere in one. */
export function withoutCommands(text: string): string {
  return text.replace(/^(\s*):(?=:)/gm, "$1: ").replaceAll("##[", "## [");
}
