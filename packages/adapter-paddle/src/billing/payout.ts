import type { Payout } from '@paddlock/domain/ports';
import { z } from 'zod';
import { currency } from '../values.ts';
import { amount } from './values.ts';

/** No rule rests on these, so a figure that cannot be read is unknown and fails no event. */
const figure = amount.nullish().catch(null);

export const payoutFigures = { total: figure, tax: figure, fee: figure, earnings: figure };

export const payoutTotals = z
  .object({ currency_code: currency, grand_total: figure, ...payoutFigures })
  .nullish()
  .catch(null);

export function payoutOf(totals: NonNullable<z.output<typeof payoutTotals>>): Payout {
  const {
    currency_code: currency,
    grand_total: cash,
    total = null,
    tax = null,
    fee = null,
    earnings = null,
  } = totals;
  return { currency, amount: cash ?? total, tax, fee, earnings };
}
