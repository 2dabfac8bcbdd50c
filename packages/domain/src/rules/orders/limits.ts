// Each change rewrites its order, and each notice carries all of it, so the cost of an order grows with
// the square of its size. These limits are far above real use.

import type { Concern } from '../../model/case.ts';
import type { OrderRecord } from '../../model/order.ts';
import { PaddlockError } from '../../values/errors.ts';
import { sum } from '../../values/lists.ts';
import type { Books } from '../books.ts';

const MOST_PAYMENTS = 100;
const MOST_REFUNDS = 200;
const LIMITS = `${MOST_PAYMENTS} payments, or ${MOST_REFUNDS} refunds and credits`;

/** Disputes are left out: they must always end access, and a payment has few. */
const refundsIn = ({ payments }: OrderRecord): number =>
  sum(
    payments,
    ({ adjustments }) =>
      adjustments.filter(({ action }) => action === 'refund' || action === 'credit').length,
  );

export class OrderFull extends PaddlockError {
  readonly orderId: string;

  constructor(orderId: string) {
    super('conflict', `Order ${orderId} is full: one order holds at most ${LIMITS}`);
    this.orderId = orderId;
  }
}

/** Ends a decision that has added to an order past a limit. News of what the order already has is always taken. */
export function checkLimits(books: Books): void {
  for (const order of books.orders.touched) {
    const before = books.orders.before(order);
    if (order.payments === before.payments) continue;
    const tooManyPayments = order.payments.length > Math.max(MOST_PAYMENTS, before.payments.length);
    if (tooManyPayments || refundsIn(order) > Math.max(MOST_REFUNDS, refundsIn(before)))
      throw new OrderFull(order.id);
  }
}

export function checkRoomForRefund(order: OrderRecord): void {
  if (Math.max(refundsIn(order), order.ledger.length) >= MOST_REFUNDS) throw new OrderFull(order.id);
}

export function limitConcerns({ id, overfull }: OrderRecord): Concern[] {
  const detail = `This order has reached the limit of ${LIMITS}. Events that would add more are kept as failed, and are not in its totals. Settle them in Paddle's dashboard`;
  return overfull ? [{ kind: 'unrecorded', reference: `${id}:full`, detail }] : [];
}
