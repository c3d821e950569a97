import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { transformSync } from "esbuild";
import { need } from "../support/needs.ts";
import { type Files, makeFolder, removeFolder, writeFiles } from "../support/repo.ts";
import { run } from "../support/run.ts";
import type { Script, Session, ToolCall } from "./scripted-session.ts";

/** "<repo>" stands for the repo's root, in files, arguments and results. Allowed calls really run: keep them harmless. */
export interface Scenario {
  files: Files;
  /** The call being judged, and those that the model makes first. */
  tool: ToolCall;
  before?: ToolCall[];
  prompt?: string;
  cli?: {
    flags?: string[];
    env?: Record<string, string>;
    startDir?: string;
    model?: string;
    homeFiles?: Files;
    modelStatus?: number;
    /** Asks for the output that a person sees. It has no `events`, and so no `outcome`. */
    plainOutput?: boolean;
  };
}

export interface CopilotRun extends Session {
  outcome: "ran" | "denied" | "failed" | "not-called";
  /** The CLI's whole message, when the call did not run. */
  reason?: string;
  /** What the model was told. */
  toolResult?: string;
  createdFiles: Record<string, string>;
  /** Warnings shown to the user. */
  notices: string[];
  /** The lines of the CLI's own log that mention hooks. */
  log: string[];
  // biome-ignore lint/suspicious/noExplicitAny: the CLI publishes no types for its events
  events: { type: string; data: any }[];
}

/** A new network namespace has only loopback, and that is down. */
const OFFLINE = ["-rn", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"];

const SESSION_PROGRAM = transformSync(
  readFileSync(fileURLToPath(new URL("scripted-session.ts", import.meta.url)), "utf8"),
  {
    loader: "ts",
  },
).code;

/** Whether `askCopilot` can work here: the CLI is installed, and this user may cut it off from the network. */
export function canAskCopilot() {
  const can = need("copilot") !== undefined && spawnSync("unshare", [...OFFLINE, "true"]).status === 0;
  if (!can && process.env.HOOKSTEWARD_NO_SKIPS)
    throw new Error('"unshare -rn" and "ip" must work, to keep Copilot CLI offline.');
  return can;
}

/** Asks the real Copilot CLI what it does, in its documented offline mode, against a scripted model on loopback. */
export async function askCopilot({
  files,
  tool,
  before = [],
  prompt = "Run the tool.",
  cli = {},
}: Scenario): Promise<CopilotRun> {
  const program = need("copilot");
  if (!program) throw new Error('Copilot CLI is not installed. Run "npm run install:external".');
  const root = makeFolder();
  const [repo, home] = [join(root, "repo"), join(root, "home")];
  try {
    layOut(repo, files);
    layOut(home, cli.homeFiles ?? {}, repo);
    execFileSync("git", ["init", "--quiet", repo]);
    const flags = cli.flags ?? ["--trust-folder", "--allow-all-tools"];
    const script: Script = {
      program,
      args: ["-p", prompt, ...(cli.plainOutput ? [] : ["--output-format", "json"]), ...flags],
      cwd: join(repo, cli.startDir ?? ""),
      env: {
        PATH: [dirname(process.execPath), "/usr/bin", "/bin"].join(":"),
        HOME: home,
        // The binary unpacks itself here, once.
        XDG_CACHE_HOME: join(tmpdir(), "copilot-oracle-cache"),
        COPILOT_OFFLINE: "true",
        COPILOT_MODEL: cli.model ?? "claude-sonnet-4.5",
        ...cli.env,
      },
      calls: inRepo([...before, tool], repo),
      modelStatus: cli.modelStatus,
    };
    const node = [process.execPath, "--input-type=module", "--eval", SESSION_PROGRAM];
    const { code, stdout, stderr } = await run("unshare", [...OFFLINE, ...node], { input: JSON.stringify(script) });
    if (code !== 0) throw new Error(`The offline session failed: ${stderr}`);
    const result = describe(JSON.parse(stdout), before.length, files, repo, home);
    return JSON.parse(JSON.stringify(result).replaceAll(repo, "<repo>").replaceAll(root, "<tmp>"));
  } finally {
    removeFolder(root);
  }
}

export function inRepo<Value>(value: Value, repo: string): Value {
  return JSON.parse(JSON.stringify(value).replaceAll("<repo>", repo));
}

export function layOut(folder: string, files: Files, repo = folder) {
  mkdirSync(folder, { recursive: true });
  writeFiles(folder, inRepo(files, repo));
}

function describe(session: Session, judged: number, files: Files, repo: string, home: string): CopilotRun {
  const events = session.stdout.split("\n").flatMap((line) => (line.startsWith("{") ? JSON.parse(line) : []));
  const completion = events.findLast(
    ({ type, data }) => type === "tool.execution_complete" && data.toolCallId === `call_${judged}`,
  )?.data;
  const refused = ["denied", "rejected"].includes(completion?.error?.code);
  return {
    ...session,
    outcome: !completion ? "not-called" : completion.success ? "ran" : refused ? "denied" : "failed",
    reason: completion?.error?.message,
    toolResult: session.toolResults[judged] ?? undefined,
    createdFiles: Object.fromEntries(filesIn(repo).filter(([path]) => !(path in files))),
    notices: events.filter(({ type }) => /^session\.(warning|error)$/.test(type)).map(({ data }) => data.message),
    log: filesIn(join(home, ".copilot/logs")).flatMap(([, text]) =>
      text.split("\n").filter((line) => /hook/i.test(line)),
    ),
    events,
  };
}

function filesIn(folder: string, prefix = ""): [string, string][] {
  return (existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : []).flatMap(
    (entry): [string, string][] => {
      const [path, full] = [prefix + entry.name, join(folder, entry.name)];
      if (entry.isDirectory()) return path === ".git" ? [] : filesIn(full, `${path}/`);
      return entry.isFile() ? [[path, readFileSync(full, "utf8")]] : [];
    },
  );
}
