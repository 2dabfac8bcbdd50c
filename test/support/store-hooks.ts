import type { Clock, Store } from '@paddlock/domain';
import type { ChangeSet } from '@paddlock/domain/ports';
import { vi } from 'vitest';

/** A point that the code under test reaches, and passes only once the test has opened it. */
export function gate(expectedArrivals = 1) {
  let open: () => void;
  let allArrived: () => void;
  let arrivals = 0;
  const opened = new Promise<void>((resolve) => (open = resolve));
  return {
    reached: new Promise<void>((resolve) => (allArrived = resolve)),
    open: () => open(),
    pass() {
      if (++arrivals === expectedArrivals) allArrived();
      return opened;
    },
  };
}

/** The same object with some members replaced. Methods keep their own `this`. */
export function overriding<Target extends object>(target: Target, overrides: Partial<Target>): Target {
  return new Proxy(target, {
    get(_, name) {
      const value = overrides[name] ?? target[name];
      return typeof value === 'function' ? value.bind(target) : value;
    },
  });
}

/** A `wrapStore` that hands each commit of the books to `hook`. Notice deliveries pass straight through. */
export function aroundCommits(hook: (changes: ChangeSet, commit: () => Promise<void>) => Promise<void>) {
  return (store: Store): Store =>
    overriding(store, {
      async session() {
        const session = await store.session();
        return overriding(session, {
          commit(changes, alongside) {
            const commit = () => session.commit(changes, alongside);
            return changes.deliveries ? commit() : hook(changes, commit);
          },
        });
      },
    });
}

/** Timers that fire only when the test moves the clock, to show that something waits for none. */
export function stillClock(startMs: number): Clock & { advance(durationMs: number): void } {
  let nowMs = startMs;
  const timers = new Set<{ atMs: number; callback(): void }>();
  return {
    now: () => nowMs,
    after(delayMs, callback) {
      const timer = { atMs: nowMs + delayMs, callback };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    advance(durationMs) {
      nowMs += durationMs;
      for (const timer of [...timers].sort((a, b) => a.atMs - b.atMs))
        if (timer.atMs <= nowMs && timers.delete(timer)) timer.callback();
    },
  };
}

export const eventually = (check: () => unknown) => vi.waitFor(check, { timeout: 40_000, interval: 5 });
