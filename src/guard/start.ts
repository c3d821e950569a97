import { join, resolve } from "node:path";
import { Script } from "node:vm";
import { LOGS_DIR } from "../repo/layout.ts";
import { type Cache, cacheKey, readCache, writeCache } from "./cache.ts";

// Most of a call's time would go into compiling the guard. So the build puts main.ts here as text, which Node skips
// over, and V8's compiled form of that text is kept from one call to the next.

/** Both are set by the build. */
declare const PROGRAM: string;
declare const PROGRAM_DIGEST: string;

async function start([guardFile = "", ...args]: string[]): Promise<void> {
  const root = resolve(guardFile, "../../..");
  const cacheFile = join(root, LOGS_DIR, ".cache");
  const key = cacheKey(guardFile, PROGRAM_DIGEST);
  // Each session starts from the reviewed files alone.
  const cache: Cache = args[0] === "sessionStart" ? { key } : readCache(cacheFile, key);
  const script = new Script(PROGRAM, { filename: "guard", cachedData: cache.code });
  const { main } = script.runInThisContext()(require) as typeof import("./main.ts");

  const { settings, call } = (await main(root, args, cache.settings)) ?? {};
  if (settings && settings !== cache.settings) {
    // This call compiled the parsers too, which would only weigh on later ones.
    writeCache(cacheFile, { key, settings });
  } else if (call && settings && (script.cachedDataRejected !== false || (call.commands && !cache.readsCommands))) {
    // V8 compiles a function when it first runs, so the first call with a command has much to add.
    writeCache(cacheFile, { ...cache, readsCommands: Boolean(call.commands), code: script.createCachedData() });
  }
  // Every write was synchronous, and an orderly end takes longer.
  process.exit();
}

start(process.argv.slice(1));
