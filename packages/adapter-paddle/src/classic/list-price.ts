import type { PaidItem } from '@paddlock/domain/ports';
import { highestIncludedTaxPercent } from './included-tax.ts';
import { DECIMAL, minorUnits } from './money.ts';
import { type Alert, isSet } from './values.ts';

export interface Sale {
  readonly currency: string;
  readonly total: number;
  readonly tax: number;
  readonly quantity: number;
  readonly trial: boolean;
}

/**
 * The most that a first payment's list price can have been, going by both the plan's stated price and
 * the amount paid. A sale is then called underpaid only when no tax, coupon or trial explains it.
 */
export function highestListPrice(alert: Alert, sale: Sale): PaidItem['listPrice'] {
  // The alert does not say how much a coupon took off, nor which price a paid trial states.
  if (alert.fields.coupon !== undefined || (sale.trial && sale.total > 0) || sale.quantity === 0) return null;
  const stated = statedUnitPrice(alert, sale.currency);
  const amount = sale.trial ? stated : Math.min(stated ?? Infinity, highestPriceBehind(alert, sale));
  return amount === null ? null : { amount, currency: sale.currency };
}

/** Only a plan's alerts state one. Paddle's webhook tester puts zero or a word there. */
export function statedUnitPrice({ fields }: Alert, currency: string): number | null {
  const text = fields.unit_price ?? '';
  const amount = DECIMAL.test(text) ? minorUnits(text, currency) : 0;
  return amount > 0 ? amount : null;
}

/** An alert does not say whether the price included tax, so it is taken to have. */
function highestPriceBehind({ fields }: Alert, { total, tax, quantity }: Sale): number {
  // A business that gives its VAT number pays a tax-inclusive price less the tax. A price override
  // is the likelier cause of a low amount, and is what the check is for, so it gets no such allowance.
  const waivedPercent =
    tax === 0 && fields.country !== undefined && !isSet(fields.used_price_override)
      ? highestIncludedTaxPercent(fields.country)
      : 0;
  // One more minor unit per seat covers Paddle's rounding of the tax that it took out.
  const hundredths = BigInt(waivedPercent > 0 ? total + quantity : total) * BigInt(100 + waivedPercent);
  const divisor = BigInt(quantity) * 100n;
  return Number((hundredths + divisor - 1n) / divisor);
}
