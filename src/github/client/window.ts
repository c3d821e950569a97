import { RateLimiterMemory } from "rate-limiter-flexible";

/** Counters that expire, in memory or in Redis. */
export type Counters = Pick<RateLimiterMemory, "get" | "set" | "penalty">;

export function memoryCounters(): RateLimiterMemory {
  return new RateLimiterMemory({ points: 1, duration: 1 });
}

interface Span {
  seconds: number;
  slots: number;
}

/** What is taken to have been spent, evenly, before counting began. */
export interface Unrecorded {
  before: number;
  amount: number;
}

/**
 * A sliding window. The limiter's own windows are fixed, which lets twice the limit through across a boundary,
 * so this keeps one counter per short slot, and sums every slot that the window touches.
 */
export class Window {
  readonly #counters: Counters;
  readonly #key: string;
  readonly #span: Span;
  readonly #slotMs: number;

  constructor(counters: Counters, key: string, span: Span) {
    this.#counters = counters;
    this.#key = key;
    this.#span = span;
    this.#slotMs = (span.seconds * 1000) / span.slots;
  }

  async spend(amount: number): Promise<void> {
    const slot = Math.floor(Date.now() / this.#slotMs);
    await this.#counters.penalty(`${this.#key}:${slot}`, amount, { customDuration: 2 * this.#span.seconds });
  }

  /** When `amount` more will fit under `limit`, or 0 if it fits now. An empty window has room for anything. */
  async roomAt(amount: number, limit: number, unrecorded?: Unrecorded): Promise<number> {
    const length = this.#span.slots + 1;
    const oldest = Math.floor(Date.now() / this.#slotMs) - this.#span.slots;
    const spent = await Promise.all(Array.from({ length }, (_, index) => this.#spentIn(oldest + index, unrecorded)));
    let total = 0;
    const newestInTheWay = spent.findLastIndex((inSlot) => {
      total += inSlot;
      return total > 0 && total + amount > limit;
    });
    return newestInTheWay < 0 ? 0 : (oldest + newestInTheWay + length) * this.#slotMs;
  }

  async #spentIn(slot: number, unrecorded?: Unrecorded): Promise<number> {
    if (unrecorded && (slot + 1) * this.#slotMs <= unrecorded.before) return unrecorded.amount / this.#span.slots;
    return (await this.#counters.get(`${this.#key}:${slot}`))?.consumedPoints ?? 0;
  }
}
