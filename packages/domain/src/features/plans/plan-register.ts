import { ListedIds, type PlanBook, priceEntriesOf } from '../../model/plans.ts';
import type { SettingStore } from '../../ports/setting-store.ts';
import type { SetUpStore } from '../set-up/glance.ts';
import { readJson } from '../shared/saved.ts';

const KEY = 'plans';

interface Listing {
  readonly ids: ListedIds;
  /** Later for each new listing, which tells a deployment from a restore. */
  readonly sinceMs: number;
}

/** Null for a database that has never had plans. */
export async function readListedIds(settings: SettingStore): Promise<ListedIds | null> {
  return (await readListing(settings))?.ids ?? null;
}

async function readListing(settings: SettingStore): Promise<Listing | null> {
  const stored = await readJson<{ prices: string[]; products: string[]; sinceMs: number }>(settings, KEY);
  return stored && { ids: new ListedIds(stored), sinceMs: stored.sinceMs };
}

function writeListing(settings: SettingStore, { ids, sinceMs }: Listing): Promise<void> {
  return settings.put(KEY, JSON.stringify({ ...JSON.parse(ids.text), sinceMs }));
}

/**
 * The database keeps the ids that the plans list, and the rules go by those. So a process that was
 * given no plans, such as a command beside an app, opens and closes the same cases as the app.
 */
export class PlanRegister {
  #listing: Listing | null = null;
  /** This process's plans, until it has listed them. */
  #unlisted: PlanBook | null;

  constructor(plans: PlanBook | null) {
    this.#unlisted = plans;
  }

  /** Null while the database has never had plans. */
  get ids(): ListedIds | null {
    return this.#listing?.ids ?? null;
  }

  /** The process that started last with plans decides. */
  async setUp(store: SetUpStore): Promise<void> {
    await this.refresh(store.settings);
    if (this.#unlisted === null) return;
    const { all } = this.#unlisted;
    const ids = new ListedIds({
      prices: all.flatMap(priceEntriesOf).map(([, id]) => id),
      products: all.flatMap(({ products }) => products),
    });
    if (ids.text !== this.ids?.text) {
      const listing = { ids, sinceMs: Math.max(await store.now(), (this.#listing?.sinceMs ?? 0) + 1) };
      await writeListing(store.settings, listing);
      this.#listing = listing;
    }
    this.#unlisted = null;
  }

  /** Takes up a later listing, and puts back one that a restore has lost. */
  async refresh(settings: SettingStore): Promise<void> {
    const stored = await readListing(settings);
    const known = this.#listing;
    if (known !== null && (stored === null || stored.sinceMs < known.sinceMs))
      await writeListing(settings, known);
    else this.#listing = stored;
  }
}
