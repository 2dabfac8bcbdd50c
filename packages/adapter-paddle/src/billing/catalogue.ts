import type { CataloguePrice, PaymentGateway } from '@paddlock/domain/ports';
import { z } from 'zod';
import { fromReply } from '../http.ts';
import { id, readerOf } from '../values.ts';
import type { BillingApi } from './api.ts';
import { amount } from './values.ts';

/** One page's worth, in a URL of modest length. */
const IDS_PER_CALL = 50;

const duration = z.object({ interval: z.string(), frequency: z.int() });
const readProduct = readerOf('product', z.object({ id }));
const readPrice = readerOf(
  'price',
  z.object({
    id,
    status: z.string(),
    unit_price: z.object({ amount }),
    billing_cycle: duration.nullish(),
    trial_period: duration.nullish(),
  }),
);

export function billingCatalogue(api: BillingApi): Pick<PaymentGateway, 'findPrices' | 'findProducts'> {
  async function find<Entry>(
    path: string,
    ids: readonly string[],
    read: (entity: unknown) => Entry,
  ): Promise<Entry[]> {
    const found: Entry[] = [];
    for (let start = 0; start < ids.length; start += IDS_PER_CALL) {
      const { items } = await api.page(path, {
        id: ids.slice(start, start + IDS_PER_CALL).join(),
        status: 'active,archived',
        per_page: String(IDS_PER_CALL),
      });
      found.push(...fromReply(() => items.map(read)));
    }
    return found;
  }

  return {
    findPrices: (ids) =>
      find('/prices', ids, (entity): CataloguePrice => {
        const price = readPrice(entity);
        const cycle = price.billing_cycle;
        return {
          id: price.id,
          archived: price.status !== 'active',
          amount: price.unit_price.amount,
          cycle: cycle ? `${cycle.frequency} ${cycle.interval}` : null,
          hasTrial: Boolean(price.trial_period),
        };
      }),
    findProducts: (ids) => find('/products', ids, (entity) => readProduct(entity).id),
  };
}
