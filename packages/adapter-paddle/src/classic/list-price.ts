import type { PaidItem } from '@paddlock/domain/ports';
import { type Alert, isSet } from './values.ts';

/** Hungary's, the highest that Paddle charges. */
const HIGHEST_VAT_PERCENT = 27n;

/** Where sales tax is added to a price, and so is never taken out of one. */
const TAX_EXCLUSIVE_COUNTRIES = new Set(['US', 'CA']);

export interface Sale {
  readonly currency: string;
  readonly total: number;
  readonly tax: number;
  readonly quantity: number;
}

/**
 * Classic states no list price, nor whether the price included tax. This is the most that it can
 * have been: a sale is then called underpaid only when no reading of its tax explains the amount.
 */
export function highestListPrice({ fields }: Alert, sale: Sale): PaidItem['listPrice'] {
  // The alert does not say how much a coupon took off.
  if (fields.coupon !== undefined || sale.quantity === 0) return null;
  // A business that gives its VAT number pays a tax-inclusive price less the tax. A price override
  // is the likelier cause of a low amount, and is what the check is for, so it gets no such allowance.
  const mayBeExempt =
    sale.tax === 0 &&
    fields.country !== undefined &&
    !TAX_EXCLUSIVE_COUNTRIES.has(fields.country) &&
    !isSet(fields.used_price_override);
  // One more minor unit per seat covers Paddle's rounding of the tax that it took out.
  const hundredths = mayBeExempt
    ? BigInt(sale.total + sale.quantity) * (100n + HIGHEST_VAT_PERCENT)
    : BigInt(sale.total) * 100n;
  const divisor = BigInt(sale.quantity) * 100n;
  return { amount: Number((hundredths + divisor - 1n) / divisor), currency: sale.currency };
}
