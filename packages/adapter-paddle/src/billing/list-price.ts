import type { PaidItem } from '@paddlock/domain/ports';
import { z } from 'zod';
import { currency, listOf } from '../values.ts';
import { amount } from './values.ts';

const unitPrice = z.object({ amount, currency_code: currency });

export const priceAmounts = z.object({
  unit_price: unitPrice.nullish(),
  unit_price_overrides: listOf(z.object({ unit_price: unitPrice.nullish() })).nullish(),
});

/** The host may have quoted any country's override, and the event does not name the buyer's country. */
export function highestListPrice({
  unit_price: base,
  unit_price_overrides: overrides,
}: z.output<typeof priceAmounts>): PaidItem['listPrice'] {
  if (!base) return null;
  let highest = base.amount;
  for (const { unit_price: local } of overrides ?? []) {
    if (local?.currency_code === base.currency_code) highest = Math.max(highest, local.amount);
  }
  return { amount: highest, currency: base.currency_code };
}
