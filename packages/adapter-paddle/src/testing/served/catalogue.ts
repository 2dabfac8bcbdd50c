import { parseInput } from '@paddlock/domain/schemas';
import { z } from 'zod';
import type { PriceOptions } from '../billing/catalogue.ts';
import type { DiscountOptions } from '../billing/discounts.ts';
import type { FakeBilling } from '../billing/stories.ts';

export interface Catalogue {
  readonly prices?: readonly PriceOptions[] | undefined;
  readonly discounts?: readonly DiscountOptions[] | undefined;
}

const text = z.string().trim().min(1);
const count = z.int().min(1);
const amount = z.int('expected whole minor units, such as 1000 for 10.00').min(0);
const CURRENCY = 'expected a code in capitals, such as EUR';
const currency = z.string().regex(/^[A-Z]{3}$/, CURRENCY);

const price = z
  .strictObject({
    id: text.startsWith('pri_').optional(),
    amount,
    currency: currency.optional(),
    interval: z.enum(['day', 'week', 'month', 'year']).optional(),
    frequency: count.optional(),
    trialDays: count.optional(),
    cardless: z.boolean().optional(),
    localAmounts: z.record(currency, amount, CURRENCY).optional(),
    taxIncluded: z.boolean().optional(),
    name: text.optional(),
    productId: text.optional(),
    productName: text.optional(),
    seats: z
      .strictObject({ minimum: count, maximum: count })
      .refine(({ minimum, maximum }) => minimum <= maximum, 'the minimum is above the maximum')
      .optional(),
    archived: z.boolean().optional(),
    customData: z.record(z.string(), z.unknown()).nullish(),
  })
  .refine(
    ({ interval, trialDays }) => interval !== undefined || trialDays === undefined,
    'a trial needs an interval',
  );

const discount = z
  .strictObject({
    id: text.optional(),
    code: text,
    percent: count.max(100).optional(),
    amount: amount.min(1).optional(),
    recur: z.boolean().optional(),
  })
  .refine(
    (given) => (given.percent === undefined) !== (given.amount === undefined),
    'expected either percent or amount',
  );

function distinct(keys: readonly (string | undefined)[]): boolean {
  const given = keys.filter((key) => key !== undefined);
  return new Set(given).size === given.length;
}

const catalogueInput = z.strictObject({
  prices: z
    .array(price)
    .refine((all) => distinct(all.map(({ id }) => id)), 'two prices have one id')
    .default([]),
  discounts: z
    .array(discount)
    .refine((all) => distinct(all.map(({ code }) => code.toLowerCase())), 'two discounts have one code')
    .default([]),
});

/** Throws what is wrong with a catalogue, which often comes from a file. */
export function checkCatalogue(catalogue: unknown): Catalogue {
  return parseInput(catalogueInput, catalogue, 'catalogue');
}

export function stock(billing: FakeBilling, catalogue: Catalogue): void {
  const { prices = [], discounts = [] } = checkCatalogue(catalogue);
  for (const each of prices) billing.addPrice(each);
  for (const each of discounts) billing.addDiscount(each);
}
