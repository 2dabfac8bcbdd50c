import { HOUR_MS } from '../time.ts';
import type { Tally, TallyStore } from './tally-store.ts';

/** Counts in memory and writes now and then, so that a repeated webhook costs no write. */
export class Tallies {
  private hours = new Map<number, Map<string, number>>();

  count(name: string, nowMs: number, count = 1): void {
    const hourMs = nowMs - (nowMs % HOUR_MS);
    let counts = this.hours.get(hourMs);
    if (counts === undefined) {
      counts = new Map();
      this.hours.set(hourMs, counts);
    }
    counts.set(name, (counts.get(name) ?? 0) + count);
  }

  async flush(store: TallyStore): Promise<void> {
    const tallies: Tally[] = [];
    for (const [hourMs, counts] of this.hours)
      for (const [name, count] of counts) tallies.push({ hourMs, name, count });
    this.hours = new Map();
    if (tallies.length > 0) await store.add(tallies);
  }
}
