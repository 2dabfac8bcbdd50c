import { ProviderRefusal } from '@paddlock/domain';
import type { PriceQuote } from '@paddlock/domain/ports';
import { z } from 'zod';
import { fromReply } from '../http.ts';
import { currency, id, listOf, readerOf } from '../values.ts';
import type { BillingApi } from './api.ts';
import { amount } from './values.ts';

const MOST_IN_A_PREVIEW = 100;

const INVALID_REQUEST = ['bad_request', 'invalid_field'];

const duration = z.object({ interval: z.string(), frequency: z.int() }).nullish();
const price = z.object({
  id,
  billing_cycle: duration,
  trial_period: duration,
  unit_price: z.object({ currency_code: currency }),
  unit_price_overrides: listOf(
    z.object({ country_codes: listOf(z.string()), unit_price: z.object({ currency_code: currency }) }),
  ).nullish(),
  quantity: z.object({ minimum: z.int(), maximum: z.int() }),
});

type Price = z.output<typeof price>;

const readPrice = readerOf('price', price);
const readPreview = readerOf(
  'pricing preview',
  z.object({
    currency_code: currency,
    details: z.object({
      line_items: listOf(z.object({ price, unit_totals: z.object({ tax: amount, total: amount }) })),
    }),
  }),
);

export async function quotePrices(
  api: BillingApi,
  priceIds: readonly string[],
  country: string | null,
): Promise<PriceQuote[]> {
  const quotes: PriceQuote[] = [];
  for (let start = 0; start < priceIds.length; start += MOST_IN_A_PREVIEW) {
    // Listed first, since one archived price or one quantity below its minimum would fail the whole preview.
    const ids = priceIds.slice(start, start + MOST_IN_A_PREVIEW).join(',');
    const { items } = await api.page('/prices', { id: ids, per_page: String(MOST_IN_A_PREVIEW) });
    const baskets = new Map<string, Price[]>();
    for (const each of fromReply(() => items.map(readPrice))) {
      // A preview has one currency, and would convert a price that sells in another when it is bought alone.
      const key = currencyOf(each, country);
      baskets.set(key, [...(baskets.get(key) ?? []), each]);
    }
    for (const basket of baskets.values()) quotes.push(...(await preview(api, basket, country)));
  }
  return quotes;
}

function currencyOf({ unit_price, unit_price_overrides }: Price, country: string | null): string {
  const local = unit_price_overrides?.find(({ country_codes }) => country_codes.includes(country ?? ''));
  return (local?.unit_price ?? unit_price).currency_code;
}

async function preview(
  api: BillingApi,
  basket: readonly Price[],
  country: string | null,
): Promise<PriceQuote[]> {
  const items = basket.map((each) => ({ price_id: each.id, quantity: each.quantity.minimum }));
  const ask = (place: object): Promise<unknown> => api.write('POST', '/pricing-preview', { items, ...place });
  const entity = await (country === null
    ? ask({})
    : ask({ address: { country_code: country } }).catch((error: unknown) => {
        // Paddle refuses a country where it does not sell. Such a visitor sees the base prices.
        if (error instanceof ProviderRefusal && INVALID_REQUEST.includes(error.providerCode)) return ask({});
        throw error;
      }));
  const { currency_code, details } = fromReply(() => readPreview(entity));
  return details.line_items.map(({ price: quoted, unit_totals }) => ({
    priceId: quoted.id,
    currency: currency_code,
    ...unit_totals,
    cycle: quoted.billing_cycle ?? null,
    trial: quoted.trial_period ?? null,
    seats: quoted.quantity,
  }));
}
