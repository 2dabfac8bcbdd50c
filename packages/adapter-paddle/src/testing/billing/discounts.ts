import { share } from '../money.ts';
import { Refusal, requireWhole } from '../refusal.ts';
import type { Account } from './account.ts';
import type { Discount } from './records.ts';

export interface DiscountOptions {
  readonly code: string;
  /** Give this or `amount`. */
  readonly percent?: number | undefined;
  /** In minor units, off the whole bill. */
  readonly amount?: number | undefined;
  /** Applies to every payment of a subscription. By default only the first that costs anything gets it. */
  readonly recur?: boolean | undefined;
  readonly id?: string | undefined;
}

export function addDiscount({ discounts, world }: Account, options: DiscountOptions): Discount {
  const { code, percent, amount, recur = false } = options;
  if ((percent === undefined) === (amount === undefined) || (percent ?? 0) > 100)
    throw new Refusal('bad_request', `Discount ${code} needs either a percent up to 100 or an amount`);
  return discounts.put({
    id: options.id ?? world.ids.billing('dsc'),
    code,
    type: percent === undefined ? 'flat' : 'percentage',
    amount: requireWhole(percent === undefined ? 'amount' : 'percent', percent ?? amount ?? 0, 1),
    recur,
    createdAt: world.time.next(),
  });
}

/** As at Paddle, a code matches in any letter case. */
export function discountWith({ discounts }: Account, code: string): Discount {
  const found = discounts.list().find((discount) => discount.code.toLowerCase() === code.toLowerCase());
  if (found) return found;
  throw new Refusal('transaction_discount_not_found', `There is no coupon ${code}`);
}

export function codeOf(
  { discounts }: Account,
  holder: { readonly discountId: string | null },
): string | null {
  return holder.discountId && discounts.get(holder.discountId).code;
}

export function amountOff({ type, amount }: Discount, subtotal: number): number {
  return type === 'flat' ? amount : share(subtotal, amount, 100);
}
