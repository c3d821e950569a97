import { type Logger, pino } from "pino";
import { messageOf, UserError } from "../text/user-error.ts";

/** One JSON object a line, on stdout. */
export function createLog(level: string): Logger {
  return pino({
    level,
    base: null,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (label) => ({ level: label }) },
    // Libraries hang whole requests and payloads on their errors, signatures and tokens included.
    serializers: {
      err: (error: unknown) => ({
        message: messageOf(error),
        stack: error instanceof Error && !(error instanceof UserError) ? error.stack : undefined,
      }),
    },
    redact: { paths: ["req.headers", "event"], remove: true },
  });
}
