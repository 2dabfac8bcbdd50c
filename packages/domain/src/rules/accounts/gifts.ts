import type { Grant } from '../../model/grant.ts';
import type { Gift, OrderRecord } from '../../model/order.ts';
import { PaddlockError } from '../../values/errors.ts';
import { compareInstants } from '../../values/time.ts';
import type { Books } from '../books.ts';

/** Makes the order of a manual grant. False when this request already has it. */
export function giveGift(
  books: Books,
  order: OrderRecord,
  account: string,
  terms: Omit<Gift, 'expired'>,
): boolean {
  if (order.gift !== null) {
    const { productId, quantity, until } = order.gift;
    const sameEnd =
      until === null || terms.until === null
        ? until === terms.until
        : compareInstants(until, terms.until) === 0;
    if (productId === terms.productId && quantity === terms.quantity && sameEnd) return false;
    throw new PaddlockError(
      'conflict',
      `This requestId already belongs to the grant ${order.id}, with another product, quantity or end`,
    );
  }
  if (terms.until !== null && compareInstants(terms.until, books.now) <= 0)
    throw new PaddlockError('invalid', `until: ${terms.until} has already passed`);
  order.gift = { ...terms, expired: false };
  order.assignedAccount = account;
  return true;
}

/** When the host must be told that the gift has ended. */
export function giftDueMs({ gift }: OrderRecord): number | null {
  return gift?.until && !gift.expired ? Date.parse(gift.until) : null;
}

export function expireGift(order: OrderRecord, nowMs: number): void {
  if (order.gift !== null && (giftDueMs(order) ?? Infinity) <= nowMs)
    order.gift = { ...order.gift, expired: true };
}

export function grantOfGift({ productId, quantity, until }: Gift, revoked: boolean): Grant {
  return { productId, quantity, until, block: revoked ? 'revoked' : null, gift: true };
}
