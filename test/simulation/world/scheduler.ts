import type { Clock } from '@paddlock/domain';

interface Timer {
  readonly atMs: number;
  readonly position: number;
  callback: (() => void) | null;
}

const MOST_STEPS = 2_000_000;
const settled = Promise.resolve();

/** Virtual time. One timer fires at a time, and the next only when every promise has run as far as it can. */
export class Scheduler implements Clock {
  private nowMs: number;
  private added = 0;
  private readonly heap: Timer[] = [];

  constructor(startMs: number) {
    this.nowMs = startMs;
  }

  now(): number {
    return Math.floor(this.nowMs);
  }

  after(delayMs: number, callback: () => void): () => void {
    const { heap } = this;
    const timer: Timer = { atMs: this.nowMs + Math.max(0, delayMs), position: this.added++, callback };
    let at = heap.length;
    for (; at > 0 && isBefore(timer, heap[(at - 1) >> 1]); at = (at - 1) >> 1) heap[at] = heap[(at - 1) >> 1];
    heap[at] = timer;
    return () => {
      timer.callback = null;
    };
  }

  sleep(delayMs: number): Promise<void> {
    return new Promise((resolve) => this.after(delayMs, resolve));
  }

  /** Fires timers until the work ends. Work that waits for nothing, or never rests, is an error. */
  run<Result>(work: Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      let ended = false;
      let steps = 0;
      work.then(resolve, reject).then(() => {
        ended = true;
      });
      // A tick that a promise queues runs once no promise has anything left to do.
      const queueStep = () => process.nextTick(step);
      const step = () => {
        if (ended) return;
        // Time stands still while the product yields to the event loop.
        if (process.getActiveResourcesInfo().includes('Immediate')) return void setImmediate(step);
        try {
          const timer = this.nextLiveTimer();
          if (timer === undefined) throw new Error('Stuck: work remains, but no timer does');
          if (++steps > MOST_STEPS) throw new Error(`Still busy after ${MOST_STEPS} steps`);
          this.nowMs = timer.atMs;
          timer.callback();
          settled.then(queueStep);
        } catch (error) {
          reject(error);
        }
      };
      setImmediate(step);
    });
  }

  private nextLiveTimer(): Timer | undefined {
    const { heap } = this;
    while (heap.length > 0) {
      const first = heap[0];
      const last = heap.pop();
      let at = 0;
      for (let child = 1; child < heap.length; child = 2 * at + 1) {
        if (child + 1 < heap.length && isBefore(heap[child + 1], heap[child])) child += 1;
        if (isBefore(last, heap[child])) break;
        heap[at] = heap[child];
        at = child;
      }
      if (heap.length > 0) heap[at] = last;
      if (first.callback !== null) return first;
    }
    return undefined;
  }
}

function isBefore(a: Timer, b: Timer): boolean {
  return a.atMs < b.atMs || (a.atMs === b.atMs && a.position < b.position);
}
