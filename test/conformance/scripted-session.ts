// A program of its own, run inside the network namespace: a Script on stdin, a Session on stdout.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { json, text } from "node:stream/consumers";

export interface ToolCall {
  name: string;
  /** Text means a free-form tool such as apply_patch. */
  args: unknown;
}

export interface Script {
  program: string;
  args: string[];
  cwd: string;
  env: Record<string, string>;
  calls: ToolCall[];
  modelStatus?: number;
}

export interface Session {
  exitCode: number | null;
  stdout: string;
  stderr: string;
  toolResults: string[];
}

const RUN_TIMEOUT_MS = 110_000;

if (
  Object.values(networkInterfaces())
    .flat()
    .some((address) => !address?.internal)
) {
  throw new Error("Copilot CLI may only run where loopback is the one network.");
}

const script = (await json(process.stdin)) as Script;
const toolResults: string[] = [];
let next = 0;

/** An OpenAI-compatible model that makes each call in turn, and then says "Done." */
const model = createServer(async (request, response) => {
  const body = JSON.parse((await text(request)) || "{}");
  if (script.modelStatus || !body.messages) return void response.writeHead(script.modelStatus ?? 404).end("{}");
  for (const { role, tool_call_id: id, content } of body.messages) {
    if (role === "tool") toolResults[Number(id.replace("call_", ""))] = content;
  }
  const call = body.tools?.length ? script.calls[next] : undefined;
  const message = call
    ? { role: "assistant", tool_calls: [asOpenAi(call, next++)] }
    : { role: "assistant", content: "Done." };
  const choice = {
    index: 0,
    finish_reason: call ? "tool_calls" : "stop",
    [body.stream ? "delta" : "message"]: message,
  };
  const reply = JSON.stringify({ id: `reply_${next}`, model: body.model, choices: [choice] });
  response.writeHead(200, { "content-type": body.stream ? "text/event-stream" : "application/json" });
  response.end(body.stream ? `data: ${reply}\n\ndata: [DONE]\n\n` : reply);
});

function asOpenAi({ name, args }: ToolCall, index: number) {
  const call = { index: 0, id: `call_${index}` };
  if (typeof args === "string") return { ...call, type: "custom", custom: { name, input: args } };
  return { ...call, type: "function", function: { name, arguments: JSON.stringify(args) } };
}

await once(model.listen(0, "127.0.0.1"), "listening");
const url = `http://127.0.0.1:${(model.address() as AddressInfo).port}/v1`;
const child = spawn(script.program, script.args, {
  cwd: script.cwd,
  env: { COPILOT_PROVIDER_BASE_URL: url, ...script.env },
  stdio: ["ignore", "pipe", "pipe"],
  timeout: RUN_TIMEOUT_MS,
});
const [stdout, stderr, [exitCode]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
model.close().closeAllConnections();
console.log(JSON.stringify({ exitCode, stdout, stderr, toolResults } satisfies Session));
