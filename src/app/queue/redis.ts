import { randomUUID } from "node:crypto";
import { DelayedError, Queue, Worker } from "bullmq";
import { Redis } from "ioredis";
import type { Logger } from "pino";
import { RateLimiterRedis } from "rate-limiter-flexible";
import { memoryCounters } from "../../github/client/window.ts";
import { messageOf, UserError } from "../../text/user-error.ts";
import type { Backend, Line, LineOptions } from "./backend.ts";
import { LEASE_MS, withRedisLock } from "./redis-lock.ts";

interface Connections {
  /** Fails at once while Redis is away, so that a webhook is refused and not left hanging. */
  prompt: Redis;
  /** Waits for Redis to come back, as BullMQ's workers need. */
  patient: Redis;
  prefix: string;
  log: Logger;
}

export async function redisBackend(url: string, prefix: string, log: Logger): Promise<Backend> {
  const prompt = new Redis(url, { lazyConnect: true, enableOfflineQueue: false, commandTimeout: 5000 }).setMaxListeners(
    0,
  );
  let lastError: unknown;
  prompt.on("error", (error) => {
    lastError = error;
  });
  await prompt.connect().catch((error) => {
    prompt.disconnect();
    throw new UserError(`Redis does not answer at REDIS_URL (${messageOf(lastError ?? error) || "no connection"}).`);
  });
  prompt.on("reconnecting", () => log.warn({ err: lastError }, "Redis is away. Trying again."));
  const patient = new Redis(url, { maxRetriesPerRequest: null }).setMaxListeners(0).on("error", () => {});

  return {
    isShared: true,
    counters: new RateLimiterRedis({
      storeClient: prompt,
      keyPrefix: `${prefix}:budget`,
      points: 1,
      duration: 1,
      insuranceLimiter: memoryCounters(),
    }),
    openLine: (options) => openLine({ prompt, patient, prefix, log }, options),
    withLock: (name, work) => withRedisLock(prompt, `${prefix}:lock:${name}`, work),
    isReachable: () => prompt.status === "ready",
    onRecovery: (listener) => prompt.on("ready", listener),
    close() {
      prompt.disconnect();
      patient.disconnect();
    },
  };
}

function openLine<Job>({ prompt, patient, prefix, log }: Connections, options: LineOptions<Job>): Line<Job> {
  type Entry = { job: Job; failures: number };
  const queue = new Queue<Entry>(options.name, {
    connection: prompt,
    prefix,
    defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
    streams: { events: { maxLen: 100 } },
  });
  const worker = new Worker<Entry>(
    options.name,
    async (stored, token) => {
      const { job, failures } = stored.data;
      const verdict = await options.work(job, failures);
      if (verdict.next === "hold-line") {
        await queue.rateLimit(Math.max(verdict.until - Date.now(), 1));
        throw Worker.RateLimitError();
      }
      if (verdict.next === "retry") {
        await stored.updateData({ job, failures: failures + 1 });
        await stored.moveToDelayed(Date.now() + verdict.afterMs, token);
        throw new DelayedError();
      }
    },
    {
      connection: patient,
      prefix,
      concurrency: options.atOnce,
      // BullMQ holds a line only for a worker that has a limiter. This one is never reached.
      limiter: { max: 1_000_000, duration: 1000 },
      lockDuration: LEASE_MS,
      stalledInterval: LEASE_MS / 4,
      maxStalledCount: 5,
    },
  );
  const note = (err: Error): void => log.debug({ err, line: options.name }, "The queue reported an error.");
  queue.on("error", note);
  worker.on("error", note);
  return {
    async add(key, job) {
      const [entry, jobId] = [{ job, failures: 0 }, randomUUID()];
      const deduplication = { id: key, keepLastIfActive: true, replace: true };
      const stored = await queue.add("job", entry, { jobId, deduplication });
      // BullMQ keeps the earlier of two waiting jobs. If that has ended meanwhile, there is nothing to update.
      if (stored.id !== jobId) await stored.updateData(entry).catch(() => {});
    },
    size: () => queue.getJobCountByTypes("waiting", "active", "delayed"),
    close: () => worker.close(),
  };
}
