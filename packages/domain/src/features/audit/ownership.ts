import { isForeign } from '../../model/stamp.ts';
import { isOtherBrand } from '../../rules/brands.ts';
import type { Settings } from '../set-up/options.ts';
import { type EntityFact, entityIdOf } from './compare-facts.ts';
import type { SeenIds } from './seen-ids.ts';

/** Works out from a provider's lists alone which of their entities are this store's. */
export class Ownership {
  private readonly settings: Settings;
  private readonly seen: SeenIds;

  constructor(settings: Settings, seen: SeenIds) {
    this.settings = settings;
    this.seen = seen;
  }

  /** Null while it depends on a first sale that has yet to be listed. */
  isOurs(fact: EntityFact): boolean | null {
    // An adjustment carries no stamp of its own.
    if (fact.type === 'adjustment') return !this.seen.has(`foreign payment ${fact.transactionId}`);
    const { storeName, products } = this.settings;
    const { stamp } = fact.type === 'payment' ? fact.snapshot : fact;
    const { subscriptionId } = fact;
    if (stamp.store !== null || products === undefined) return this.note(fact, !isForeign(stamp, storeName));
    if (subscriptionId === null) return this.byProducts(fact);
    if (fact.type === 'payment' && fact.snapshot.kind === 'purchase') {
      const ours = this.byProducts(fact);
      this.seen.add(`${ours ? 'own' : 'foreign'} start ${subscriptionId}`);
      return ours;
    }
    for (const id of [fact.type === 'subscription' && fact.continues, subscriptionId]) {
      if (id && this.seen.has(`own start ${id}`)) return true;
      if (id && this.seen.has(`foreign start ${id}`)) return this.note(fact, false);
    }
    return null;
  }

  /** The last resort, for a subscription whose first sale is in no list. */
  byProducts(fact: Exclude<EntityFact, { type: 'adjustment' }>): boolean {
    const { stamp, items = [] } = fact.type === 'payment' ? fact.snapshot : { ...fact, ...fact.fields };
    return this.note(fact, !isOtherBrand(stamp, items, this.settings.products));
  }

  private note(fact: EntityFact, ours: boolean): boolean {
    if (!ours) this.seen.add(`foreign ${fact.type} ${entityIdOf(fact)}`);
    return ours;
  }
}
