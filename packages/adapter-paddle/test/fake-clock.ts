/** A clock that moves only when told to. */
export function stillClock(start = '2030-04-01T00:00:00Z') {
  let nowMs = Date.parse(start);
  const timers = new Set();
  return {
    now: () => nowMs,
    after(delayMs, callback) {
      const timer = { dueMs: nowMs + delayMs, callback };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    advance(durationMs) {
      nowMs += durationMs;
      for (const timer of [...timers]) if (timer.dueMs <= nowMs && timers.delete(timer)) timer.callback();
    },
  };
}
