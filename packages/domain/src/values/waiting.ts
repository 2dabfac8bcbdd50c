import type { Clock } from './time.ts';

/** Wakes sleepers early. A sleeper notes `rings` before it looks for work, so it misses no ring. */
export class Bell {
  rings = 0;
  private readonly sleepers = new Set<() => void>();
  private readonly clock: Clock;

  constructor(clock: Clock) {
    this.clock = clock;
  }

  ring(): void {
    this.rings += 1;
    for (const wake of this.sleepers) wake();
  }

  sleep(ringsSeen: number, longestMs: number): Promise<void> {
    if (ringsSeen !== this.rings) return Promise.resolve();
    return new Promise((resolve) => {
      const wake = (): void => {
        cancel();
        this.sleepers.delete(wake);
        resolve();
      };
      const cancel = this.clock.after(longestMs, wake);
      this.sleepers.add(wake);
    });
  }
}

/** Runs `work` with a signal that fires when its time is up, or when `outer` fires. */
export async function withTimeLimit<Result>(
  clock: Clock,
  limitMs: number,
  work: (timeUp: AbortSignal) => Promise<Result>,
  outer?: AbortSignal,
): Promise<Result> {
  const controller = new AbortController();
  const stop = (): void => controller.abort(outer?.reason ?? new Error(`Timed out after ${limitMs} ms`));
  const cancel = clock.after(limitMs, stop);
  if (outer?.aborted) stop();
  outer?.addEventListener('abort', stop);
  try {
    return await work(controller.signal);
  } finally {
    cancel();
    outer?.removeEventListener('abort', stop);
  }
}

/** Ends early when `stop` fires. */
export async function pause(clock: Clock, durationMs: number, stop?: AbortSignal): Promise<void> {
  if (stop?.aborted) return;
  const bell = new Bell(clock);
  const ring = (): void => bell.ring();
  stop?.addEventListener('abort', ring);
  await bell.sleep(0, durationMs);
  stop?.removeEventListener('abort', ring);
}

/** Like `Promise.all`, but it rejects only once every one has ended, so that no work outlives a failure. */
export async function allFinished<Result>(promises: readonly Promise<Result>[]): Promise<Result[]> {
  await Promise.allSettled(promises);
  return Promise.all(promises);
}

/** Works through the items in groups. A group ends before the next begins. */
export async function forEachAtOnce<Item>(
  items: AsyncIterable<Item> | Iterable<Item>,
  atOnce: number,
  work: (item: Item) => Promise<unknown>,
): Promise<void> {
  const group: Item[] = [];
  const finishGroup = () => allFinished(group.splice(0).map((item) => work(item)));
  for await (const item of items) if (group.push(item) === atOnce) await finishGroup();
  await finishGroup();
}
