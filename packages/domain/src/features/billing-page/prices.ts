import { z } from 'zod';
import { noPlans } from '../../model/plans.ts';
import { type Gap, moneyOf, type PriceList } from '../../model/shapes/billing.ts';
import type { PriceQuote } from '../../ports/billing-details.ts';
import { PaddlockError } from '../../values/errors.ts';
import { digest } from '../../values/ids.ts';
import { MINUTE_MS } from '../../values/time.ts';
import type { Needs } from '../shared/needs.ts';
import type { Answers } from './answers.ts';

const FRESH_MS = 15 * MINUTE_MS;
const DAYS_IN: Readonly<Record<string, number>> = { day: 1, week: 7, month: 30, year: 365 };

/** What a CDN's header says of a visitor whom it cannot place. */
const NOWHERE = ['', 'XX', 'T1', 'ZZ'];

export const priceQueryInput = z.strictObject({
  country: z
    .string()
    .trim()
    .toUpperCase()
    .refine(
      (code) => NOWHERE.includes(code) || /^[A-Z]{2}$/.test(code),
      'Invalid country: expected a two-letter code such as DE',
    )
    .nullish()
    .describe("The visitor's country, such as `DE`. Without one, prices are in their base currency"),
});

export async function listPrices(
  { providers, settings }: Needs<'providers' | 'settings'>,
  answers: Answers,
  query: z.output<typeof priceQueryInput>,
): Promise<PriceList> {
  if (settings.plans.all.length === 0) throw noPlans();
  const given = query.country ?? '';
  const country = NOWHERE.includes(given) ? null : given.replace('UK', 'GB');
  const listed = settings.plans.all.flatMap(({ name: plan, prices }) =>
    Object.entries(prices).map(([price, priceId]) => ({ plan, price, priceId })),
  );
  const priceIds = listed.map(({ priceId }) => priceId);

  const { value: quotes, trouble } = await answers.get(
    `prices:${country}:${digest(priceIds.join())}`,
    FRESH_MS,
    async () => {
      if (priceIds.length === 0) return [];
      const { gateway, details } = providers.all.find((provider) => provider.details?.quotePrices) ?? {};
      if (gateway && details?.quotePrices)
        return details.quotePrices(
          priceIds.filter((id) => gateway.sells(id)),
          country,
        );
      throw new PaddlockError(
        'not_configured',
        'Prices need an API key for Paddle Billing, and none is configured',
      );
    },
  );

  const byPriceId = new Map(quotes?.map((quote) => [quote.priceId, quote]));
  const unsold = quotes ? priceIds.filter((id) => !byPriceId.has(id)) : [];
  const troubles: Pick<Gap, 'code' | 'cause' | 'knownAt'>[] = trouble ? [trouble] : [];
  if (unsold.length > 0)
    troubles.push({
      code: 'not_found',
      cause: `Paddle Billing does not sell ${unsold.join(', ')}`,
      knownAt: null,
    });
  return {
    country,
    data: listed.map((each) => ({ ...each, ...termsOf(byPriceId.get(each.priceId)) })),
    missing: troubles.map((each) => ({ what: 'prices', subscriptionId: null, ...each })),
  };
}

function termsOf(
  quote: PriceQuote | undefined,
): Omit<PriceList['data'][number], 'plan' | 'price' | 'priceId'> {
  const trial = quote?.trial ?? null;
  return {
    total: quote ? moneyOf(quote.total, quote.currency) : null,
    tax: quote ? moneyOf(quote.tax, quote.currency) : null,
    interval: quote?.cycle?.interval ?? null,
    frequency: quote?.cycle?.frequency ?? null,
    trial: trial && { ...trial },
    trialDays: trial && trial.frequency * (DAYS_IN[trial.interval] ?? 1),
    seats: quote ? { ...quote.seats } : null,
  };
}
