import { apportion, sum } from '../money.ts';
import { requireWhole } from '../refusal.ts';
import type { Account } from './account.ts';
import { amountOff, discountWith } from './discounts.ts';
import type { Amounts, Item, Line, Transaction } from './records.ts';

export interface Terms {
  /** 0.2 for 20%. Default 0, or the subscription's. */
  readonly taxRate?: number;
  /** Taken off before tax, in minor units. */
  readonly discount?: number;
  /** The code of a discount, in place of `discount`. Null takes one off. */
  readonly discountCode?: string | null | undefined;
  /** Credit to spend beyond what downgrades left the customer. `'all'` covers the whole total. */
  readonly credit?: number | 'all';
}

type Bill = Amounts &
  Pick<Transaction, 'lines' | 'taxRate' | 'discountId' | 'credit' | 'creditToBalance' | 'grandTotal'>;

export function subtotalOf({ price, quantity, proration }: Item, currency: string, taxRate: number): number {
  const listed = (price.localAmounts[currency] ?? price.amount) * quantity * (proration?.rate ?? 1);
  return Math.round(price.taxIncluded ? listed / (1 + taxRate) : listed);
}

/** Prices the items, and moves the customer's credit balance by what the bill spends or gives. */
export function bill(
  account: Account,
  { customerId, currency, origin }: Pick<Transaction, 'customerId' | 'currency' | 'origin'>,
  items: readonly (Item & { readonly id?: string })[],
  { taxRate = 0, discount = 0, discountCode, credit = 0 }: Terms,
): Bill {
  const coupon = discountCode ? discountWith(account, discountCode) : null;
  const subtotals = items.map((item) => {
    const onTrial = item.price.trialDays !== null && (origin === 'web' || origin === 'api');
    if (onTrial || origin === 'subscription_payment_method_change') return 0;
    return subtotalOf(item, currency, taxRate);
  });
  const charges = subtotals.map((subtotal) => Math.max(subtotal, 0));
  const charged = sum(charges, Number);
  const wanted = coupon ? amountOff(coupon, charged) : requireWhole('discount', discount, 0);
  const discounts = apportion(Math.min(wanted, charged), charges);
  const lines = items.map((item, index): Line => {
    const subtotal = subtotals[index] ?? 0;
    const off = discounts[index] ?? 0;
    const tax = Math.round((subtotal - off) * taxRate) || 0;
    const id = item.id ?? account.world.ids.billing('txnitm');
    return { ...item, id, subtotal, discount: off, tax, total: subtotal - off + tax };
  });

  const total = sum(lines, (line) => line.total);
  const owed = Math.max(total, 0);
  const given = credit === 'all' ? owed : Math.min(requireWhole('credit', credit, 0), owed);
  const balance = account.creditOf({ customerId, currency });
  const spent = origin === 'web' || origin === 'api' ? 0 : Math.min(balance, owed - given);
  const creditToBalance = owed - total;
  account.addCredit({ customerId, currency }, creditToBalance - spent);
  return {
    lines,
    taxRate,
    discountId: coupon?.id ?? null,
    subtotal: sum(lines, (line) => line.subtotal),
    discount: sum(lines, (line) => line.discount),
    tax: sum(lines, (line) => line.tax),
    total,
    credit: given + spent,
    creditToBalance,
    grandTotal: owed - given - spent,
  };
}
