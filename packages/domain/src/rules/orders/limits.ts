// Each change rewrites its order, and each notice carries all of it, so the cost of an order grows with
// the square of its size. These limits are far above real use.

import type { Concern } from '../../model/case.ts';
import type { Adjustment, OrderRecord } from '../../model/order.ts';
import { PaddlockError } from '../../values/errors.ts';
import { sum } from '../../values/lists.ts';
import type { Books } from '../books.ts';
import { unconfirmedEntries } from '../refunds/matching.ts';

const MOST_PAYMENTS = 100;
const MOST_REFUNDS = 200;
/** Paddle adds one for each prorated change, so a large team's annual plan can have hundreds. No notice carries them. */
const MOST_CREDITS = 1000;
const LIMITS_IN_WORDS = `${MOST_PAYMENTS} payments, ${MOST_REFUNDS} partial refunds or ${MOST_CREDITS} credits`;

const countAdjustments = ({ payments }: OrderRecord, counts: (adjustment: Adjustment) => boolean): number =>
  sum(payments, ({ adjustments }) => adjustments.filter(counts).length);

/** A refund that was sent from here has its place already, so Paddle's report of it adds nothing. */
const partialRefundsIn = (order: OrderRecord): number =>
  countAdjustments(order, ({ action, full }) => action === 'refund' && !full) +
  unconfirmedEntries(order).length;

/** Disputes and full refunds have no limit: they must always end access, and a payment has few. */
const LIMITS: readonly { readonly most: number; countIn(order: OrderRecord): number }[] = [
  { most: MOST_PAYMENTS, countIn: ({ payments }) => payments.length },
  { most: MOST_REFUNDS, countIn: partialRefundsIn },
  { most: MOST_CREDITS, countIn: (order) => countAdjustments(order, ({ action }) => action === 'credit') },
];

export class OrderFull extends PaddlockError {
  readonly orderId: string;

  constructor(orderId: string) {
    super('conflict', `Order ${orderId} is full: one order holds at most ${LIMITS_IN_WORDS}`);
    this.orderId = orderId;
  }
}

/**
 * Ends a decision that has added to an order past a limit. News of what the order already has is always
 * taken, even if an import or an earlier release has put more on it.
 */
export function checkLimits(books: Books): void {
  for (const order of books.orders.touched) {
    const before = books.orders.before(order);
    if (order.payments === before.payments) continue;
    for (const { most, countIn } of LIMITS) {
      const count = countIn(order);
      if (count > most && count > countIn(before)) throw new OrderFull(order.id);
    }
  }
}

export function checkRoomForPartialRefund(order: OrderRecord): void {
  if (Math.max(partialRefundsIn(order), order.ledger.length) >= MOST_REFUNDS) throw new OrderFull(order.id);
}

const caseReference = ({ id, overflows }: OrderRecord): string => `${id}:full:${overflows}`;

/** All the events that are turned away share one case, until a person resolves it. The next opens another. */
export function noteOverflow(order: OrderRecord): void {
  const hasOpenCase = order.cases.some(
    ({ reference, status }) => reference === caseReference(order) && status === 'open',
  );
  if (!hasOpenCase) order.overflows = (order.overflows ?? 0) + 1;
}

export function limitConcerns(order: OrderRecord): Concern[] {
  if (order.overflows === undefined) return [];
  const detail = `This order has reached its limit of ${LIMITS_IN_WORDS}. Events that would add more are kept as failed, and are not in its totals. Check them in Paddle's dashboard`;
  return [{ kind: 'unrecorded', reference: caseReference(order), detail }];
}
