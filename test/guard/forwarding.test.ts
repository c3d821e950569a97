import { once } from "node:events";
import { readdirSync, renameSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { expect, it, onTestFinished } from "vitest";
import { need } from "../support/needs.ts";
import { writeFiles } from "../support/repo.ts";
import { bash, CANARY, fire, governedRepo, LOGS, POLICY, read, records, toolCall } from "./governed.ts";

/** A collector on loopback, and a repo whose policy names it. */
async function forwardingRepo() {
  const collector = { requests: [], taken: [], reply: (_body): number | "hang" | "drop" => 200 };
  const server = createServer(async (request, response) => {
    const body = await json(request);
    const status = collector.reply(body);
    collector.requests.push({ url: request.url, headers: request.headers, body });
    if (status === 200)
      collector.taken.push(
        ...body.resourceLogs[0].scopeLogs[0].logRecords.map((log) => JSON.parse(log.body.stringValue)),
      );
    if (status === "drop") response.destroy();
    else if (status !== "hang") response.writeHead(status, { location: "/elsewhere" }).end("{}");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}`;
  const root = await governedRepo("enforce", { [POLICY]: `version: 1\nrules: []\nlogging: { otlp: "${url}" }` });
  const endTurn = (env = {}) => fire(root, { sessionId: "s-1" }, { event: "agentStop", env });
  return { root, url, collector, endTurn };
}

it("sends each event once, when the turn ends, and leaves nothing waiting", async () => {
  const { root, collector, endTurn } = await forwardingRepo();
  await fire(root, bash("tool --password hunter2"));
  expect(collector.requests).toEqual([]);
  expect(await endTurn()).toEqual({ answer: {}, stderr: "" });
  await endTurn();
  expect(collector.taken).toEqual(records(root));
  expect(collector.requests[0]).toMatchObject({ url: "/v1/logs", headers: { "content-type": "application/json" } });
  expect(JSON.stringify(collector.requests)).not.toContain("hunter2");
  expect(readdirSync(join(root, LOGS)).sort()).toEqual([".cache", ".gitignore", "audit.jsonl"]);
});

it("loses nothing in an outage, and follows no redirect", async () => {
  const { root, collector, endTurn } = await forwardingRepo();
  for (const failure of [503, 429, 401, 307, "drop", "hang"] as const) {
    collector.reply = () => failure;
    await fire(root, bash(`ls ${failure}`));
    expect(await endTurn()).toEqual({ answer: {}, stderr: expect.stringContaining("kept for the next turn") });
  }
  collector.reply = () => 200;
  await endTurn();
  expect(collector.taken).toEqual(records(root));
  expect(collector.requests.filter(({ url }) => url !== "/v1/logs")).toEqual([]);
});

it("is not held up by a batch that the collector refuses", async () => {
  const { root, collector, endTurn } = await forwardingRepo();
  collector.reply = (body) => (JSON.stringify(body).includes("unwelcome") ? 400 : 200);
  for (const command of ["ls unwelcome", "ls"]) {
    await fire(root, bash(command));
    await endTurn();
  }
  expect(collector.taken).toEqual(records(root).slice(2));
});

it("takes over a batch whose sender was killed, and shares work between sessions", async () => {
  const { root, collector, endTurn } = await forwardingRepo();
  await fire(root, bash("ls"));
  renameSync(join(root, LOGS, "outbox.open"), join(root, LOGS, "outbox-1-1.sending-1000"));
  await Promise.all([endTurn(), endTurn(), endTurn()]);
  await endTurn();
  expect([...new Set(collector.taken.map(({ id }) => id))].sort()).toEqual(
    records(root)
      .map(({ id }) => id)
      .sort(),
  );
  expect(collector.taken.filter(({ command }) => command === "ls")).toHaveLength(1);
});

it("reports calls made while the policy was broken, once it is mended", async () => {
  const { root, collector, endTurn } = await forwardingRepo();
  const policy = read(root, POLICY);
  writeFiles(root, { [POLICY]: "[" });
  await fire(root, bash("ls"));
  writeFiles(root, { [POLICY]: policy });
  await endTurn();
  expect(collector.taken).toEqual(records(root));
});

it("takes credentials from the environment, but not those meant for another collector", async () => {
  const { url, collector, endTurn } = await forwardingRepo();
  const standard = { OTEL_EXPORTER_OTLP_HEADERS: "x-team=a, Authorization=Basic%20c3Rk==" };
  await endTurn({ ...standard, HOOKSTEWARD_OTLP_HEADERS: "authorization=Bearer 100%own" });
  await endTurn(standard);
  await endTurn({ ...standard, OTEL_EXPORTER_OTLP_ENDPOINT: `${url}/` });
  await endTurn({ ...standard, OTEL_EXPORTER_OTLP_ENDPOINT: "https://other.example.com" });
  expect(collector.requests.map(({ headers }) => headers.authorization)).toEqual([
    "Bearer 100%own",
    "Basic c3Rk==",
    "Basic c3Rk==",
    undefined,
  ]);
});

it("forwards nothing from a check, then or later", async () => {
  const { root, collector, endTurn } = await forwardingRepo();
  const env = { HOOKSTEWARD_CHECK: "1" };
  await fire(root, bash(CANARY), { env });
  await endTurn(env);
  expect(collector.requests).toEqual([]);
  await endTurn();
  expect(collector.taken).toMatchObject([{ event: "agentStop" }]);
});

const definitions = need("otlp");
it.skipIf(!definitions)("sends what survives a round trip through OTLP's own protobuf definitions", async () => {
  const { root, collector, endTurn } = await forwardingRepo();
  await fire(root, bash(CANARY));
  await fire(root, toolCall("create", { path: "é.txt", file_text: "" }));
  await endTurn();
  const { ExportLogsServiceRequest: Request } = createRequire(import.meta.url)(definitions).opentelemetry.proto
    .collector.logs.v1;
  const [{ body }] = collector.requests;
  const decoded = Request.decode(Request.encode(Request.fromObject(body)).finish());
  expect(Request.toObject(decoded, { longs: String })).toEqual(body);
  const [first] = body.resourceLogs[0].scopeLogs[0].logRecords;
  expect(new Date(Number(BigInt(first.timeUnixNano) / 1_000_000n)).toISOString()).toBe(records(root)[0].time);
  expect(first.attributes).toContainEqual({ key: "hooksteward.rule", value: { stringValue: "canary" } });
});
