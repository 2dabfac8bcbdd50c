import { ListedIds, type PlanBook, priceEntriesOf } from '../../model/plans.ts';
import type { SettingStore } from '../../ports/setting-store.ts';
import { readSetting } from '../shared/saved.ts';

const KEY = 'plans';

/** Null for a database that has never had plans. */
export async function readListedIds(settings: SettingStore): Promise<ListedIds | null> {
  const text = await readSetting(settings, KEY);
  return text === undefined ? null : new ListedIds(JSON.parse(text));
}

/**
 * The database keeps the ids that the plans list, and the rules go by those. So a process that was
 * given no plans, such as a command beside an app, opens and closes the same cases as the app.
 */
export class PlanRegister {
  #ids: ListedIds | null = null;

  /** Null while the database has never had plans. */
  get ids(): ListedIds | null {
    return this.#ids;
  }

  /** The process that started last with plans decides. */
  async setUp(settings: SettingStore, plans: PlanBook | null): Promise<void> {
    await this.refresh(settings);
    if (plans === null) return;
    const ours = new ListedIds({
      prices: plans.all.flatMap(priceEntriesOf).map(([, id]) => id),
      products: plans.all.flatMap(({ products }) => products),
    });
    if (ours.text !== this.#ids?.text) await settings.put(KEY, ours.text);
    this.#ids = ours;
  }

  /** A restore to before there were plans takes the setting away, and then ours stand. */
  async refresh(settings: SettingStore): Promise<void> {
    this.#ids = (await readListedIds(settings)) ?? this.#ids;
  }
}
