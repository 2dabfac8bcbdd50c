import type { Tally } from '../../model/tally.ts';
import type { SettingStore } from '../../ports/setting-store.ts';
import type { Store } from '../../ports/store.ts';
import { HOUR_MS } from '../../values/time.ts';
import { readSetting } from './saved.ts';

const LAST_WEBHOOK_KEY = 'last-webhook';

/** The inbox cannot say: reconciliation fills it too, and would hide that webhooks have stopped. */
export async function lastWebhookMs(settings: SettingStore): Promise<number | null> {
  const text = await readSetting(settings, LAST_WEBHOOK_KEY);
  return text === undefined ? null : Number(text);
}

/** Counts webhooks in memory and writes now and then, so that a repeated webhook costs no write. */
export class Tallies {
  private hours = new Map<number, Map<string, number>>();
  private lastMs = 0;

  count(name: string, nowMs: number): void {
    this.lastMs = nowMs;
    const hourMs = nowMs - (nowMs % HOUR_MS);
    let counts = this.hours.get(hourMs);
    if (counts === undefined) {
      counts = new Map();
      this.hours.set(hourMs, counts);
    }
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }

  async flush(store: Pick<Store, 'tallies' | 'settings'>): Promise<void> {
    const tallies: Tally[] = [];
    for (const [hourMs, counts] of this.hours)
      for (const [name, count] of counts) tallies.push({ hourMs, name, count });
    this.hours = new Map();
    if (tallies.length === 0) return;
    await store.tallies.add(tallies);
    if (this.lastMs > ((await lastWebhookMs(store.settings)) ?? 0))
      await store.settings.put(LAST_WEBHOOK_KEY, String(this.lastMs));
  }
}
