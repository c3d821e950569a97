import { join, resolve } from "node:path";
import { Script } from "node:vm";
import { LOGS_DIR } from "../repo/layout.ts";
import { cacheKey, readCache, writeCache } from "./cache.ts";

// Most of a call's time would go into compiling the guard. So the build puts main.ts here as text, which Node skips
// over, and V8's compiled form of that text is kept from one call to the next.

/** Both are set by the build. */
declare const PROGRAM: string;
declare const PROGRAM_DIGEST: string;

/** V8 compiles a function when it first runs, so each of the first calls adds what it used. */
const LEARNING_CALLS = 12;

async function start([guardFile = "", ...args]: string[]): Promise<void> {
  const root = resolve(guardFile, "../../..");
  const cacheFile = join(root, LOGS_DIR, ".cache");
  const cache = readCache(cacheFile, cacheKey(guardFile, PROGRAM_DIGEST));
  const script = new Script(PROGRAM, { filename: "guard", cachedData: cache.code });
  const { main } = script.runInThisContext()(require) as typeof import("./main.ts");

  const settings = await main(root, args, cache.settings);
  const calls = script.cachedDataRejected ? 0 : cache.calls;
  if (settings && settings !== cache.settings) {
    // This call compiled the parsers too, which would only weigh on later ones.
    writeCache(cacheFile, { key: cache.key, settings, calls: 0 });
  } else if (settings && args[0] === "preToolUse" && calls < LEARNING_CALLS) {
    writeCache(cacheFile, { ...cache, calls: calls + 1, code: script.createCachedData() });
  }
  // Every write was synchronous, and an orderly end takes longer.
  process.exit();
}

start(process.argv.slice(1));
