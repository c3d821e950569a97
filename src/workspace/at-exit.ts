const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const pending = new Set<() => void>();

/** Runs `cleanUp` if this process exits or is interrupted first. The function that it returns calls that off. */
export function atExit(cleanUp: () => void): () => void {
  if (pending.size === 0) listen("on");
  pending.add(cleanUp);
  return () => {
    if (pending.delete(cleanUp) && pending.size === 0) listen("off");
  };
}

function listen(method: "on" | "off"): void {
  process[method]("exit", cleanUpAll);
  for (const signal of SIGNALS) process[method](signal, interrupted);
}

function cleanUpAll(): void {
  for (const cleanUp of pending) cleanUp();
}

/** Hooks have groups of their own, so Ctrl-C does not reach them. Afterwards the signal takes its usual course. */
function interrupted(signal: NodeJS.Signals): void {
  cleanUpAll();
  process.kill(process.pid, signal);
}
