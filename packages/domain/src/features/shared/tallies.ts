import type { Tally } from '../../model/tally.ts';
import type { SettingStore } from '../../ports/setting-store.ts';
import type { Store } from '../../ports/store.ts';
import { HOUR_MS, MINUTE_MS } from '../../values/time.ts';
import { readJson } from './saved.ts';

const LAST_WEBHOOK_KEY = 'last-webhook';

/** The inbox cannot say: reconciliation fills it too, and would hide that webhooks have stopped. */
export function lastWebhookMs(settings: SettingStore): Promise<number | null> {
  return readJson(settings, LAST_WEBHOOK_KEY);
}

export const REFUSAL_CAUSES = ['signature', 'clock', 'malformed', 'storage'] as const;

export type RefusalCause = (typeof REFUSAL_CAUSES)[number];

export const refusalTally = (provider: string, cause: RefusalCause): string => `refused:${cause}:${provider}`;

/** Counts webhooks in memory and writes now and then, so that a repeated webhook costs no write. */
export class Tallies {
  private hours = new Map<number, Map<string, number>>();
  private lastMs = 0;
  private hasAccepted = false;
  private savedAtMs = -Infinity;

  count(name: string, nowMs: number): void {
    this.lastMs = nowMs;
    this.hasAccepted = true;
    this.add(name, nowMs, 1);
  }

  countRefusal(provider: string, cause: RefusalCause, nowMs: number): void {
    this.add(refusalTally(provider, cause), nowMs, 1);
  }

  /** Anyone can cause a refusal, so refusals alone cause one write a minute at most. */
  async flushIfDue(store: Pick<Store, 'tallies' | 'settings'>, nowMs: number): Promise<void> {
    if (this.hours.size === 0 || (!this.hasAccepted && Math.abs(nowMs - this.savedAtMs) < MINUTE_MS)) return;
    this.savedAtMs = nowMs;
    await this.flush(store);
  }

  async flush(store: Pick<Store, 'tallies' | 'settings'>): Promise<void> {
    const tallies: Tally[] = [];
    for (const [hourMs, counts] of this.hours)
      for (const [name, count] of counts) tallies.push({ hourMs, name, count });
    const { hasAccepted } = this;
    this.hours = new Map();
    this.hasAccepted = false;
    if (tallies.length === 0) return;
    try {
      await store.tallies.add(tallies);
    } catch (error) {
      // The refusals that an outage causes could otherwise never be told.
      for (const { hourMs, name, count } of tallies) this.add(name, hourMs, count);
      this.hasAccepted ||= hasAccepted;
      throw error;
    }
    if (!hasAccepted) return;
    const aheadMs = ((await lastWebhookMs(store.settings)) ?? 0) - this.lastMs;
    // Another node's may be a little later. One that is much later came from a wrong clock.
    if (aheadMs < 0 || aheadMs > HOUR_MS) await store.settings.put(LAST_WEBHOOK_KEY, String(this.lastMs));
  }

  private add(name: string, atMs: number, count: number): void {
    const hourMs = atMs - (atMs % HOUR_MS);
    let counts = this.hours.get(hourMs);
    if (counts === undefined) {
      counts = new Map();
      this.hours.set(hourMs, counts);
    }
    counts.set(name, (counts.get(name) ?? 0) + count);
  }
}
