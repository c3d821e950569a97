import { join, resolve } from "node:path";
import { Script } from "node:vm";
import { LOGS_DIR } from "../repo/layout.ts";
import { type Cache, cacheKey, readCache, writeCache } from "./cache.ts";

// Most of a call's time would go into compiling the guard. So the build puts main.ts in a comment, which Node skips
// faster than anything else, and V8's compiled form of that text is kept from one call to the next.

/** Both are set by the build. The function holds nothing but that comment. */
declare const program: () => void;
declare const PROGRAM_DIGEST: string;

async function start([guardFile = "", ...args]: string[]): Promise<void> {
  const root = resolve(guardFile, "../../..");
  const cacheFile = join(root, LOGS_DIR, ".cache");
  const key = cacheKey(guardFile, PROGRAM_DIGEST);
  // Each session starts from the reviewed files alone.
  const cache: Cache = args[0] === "sessionStart" ? { key } : readCache(cacheFile, key);
  const text = program.toString();
  const source = text.slice(text.indexOf("/*") + 2, text.lastIndexOf("*/"));
  const script = new Script(source, { filename: "guard", cachedData: cache.code });
  const { main, rehearse } = script.runInThisContext()(require) as typeof import("./main.ts");

  const settings = await main(root, args, cache.settings);
  if (settings && settings !== cache.settings) {
    // This call compiled the parsers too, which would only weigh on later ones.
    writeCache(cacheFile, { key, settings });
  } else if (settings && script.cachedDataRejected !== false) {
    rehearse(settings);
    writeCache(cacheFile, { key, settings, code: script.createCachedData() });
  }
  // Every write was synchronous, and an orderly end takes longer.
  process.exit();
}

start(process.argv.slice(1));
