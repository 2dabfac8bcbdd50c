import type { SubscriptionStatus } from '../../model/fact.ts';
import type { OrderRecord } from '../../model/order.ts';
import type { SubscriptionRecord } from '../../model/subscription.ts';
import { type Tally, TIMELESS_MS } from '../../model/tally.ts';
import { DAY_MS } from '../../values/time.ts';
import type { Books } from '../books.ts';
import { stateOf } from '../subscriptions/state.ts';
import { type MoneyMovement, movementsOf } from './movement.ts';

export type MoneyFigure = 'sales' | 'refunds' | 'disputes';

/** Credit is no cash. A dispute that is won takes from the day's disputes. */
const FIGURES: Partial<Record<MoneyMovement['type'], MoneyFigure>> = {
  payment: 'sales',
  refund: 'refunds',
  chargeback: 'disputes',
  chargeback_warning: 'disputes',
  chargeback_reverse: 'disputes',
  chargeback_warning_reverse: 'disputes',
};

export const MONEY_PREFIX = 'money:';
export const subscriptionsTally = (status: SubscriptionStatus): string => `subscriptions:${status}`;

/**
 * Takes each changed record's old figures out of the tallies, and puts its new ones in. Both are in the
 * commit of the change itself, so a crash or a repeat can neither lose a sale nor count it twice.
 */
export function tallyChanges(books: Books): void {
  for (const order of books.orders.touched) tallyOrder(books, order);
  for (const subscription of books.subscriptions.touched) tallySubscription(books, subscription);
}

function tallyOrder(books: Books, order: OrderRecord): void {
  const before = books.orders.before(order);
  if (before.tallied && before.payments === order.payments) return;
  if (before.tallied) books.tallies.push(...figuresOf(before, -1));
  const figures = figuresOf(order, 1);
  if (figures.length > 0) order.tallied = true;
  books.tallies.push(...figures);
}

function figuresOf(order: OrderRecord, sign: 1 | -1): Tally[] {
  const figures: Tally[] = [];
  for (const payment of order.payments) {
    for (const { at, type, currency, amount } of movementsOf(order, payment)) {
      const figure = FIGURES[type];
      if (figure === undefined || !amount) continue;
      figures.push({
        hourMs: Math.floor(Date.parse(at) / DAY_MS) * DAY_MS,
        name: `${MONEY_PREFIX}${figure}:${currency}`,
        count: figure === 'sales' ? sign * amount : -sign * amount,
      });
    }
  }
  return figures;
}

function tallySubscription(books: Books, subscription: SubscriptionRecord): void {
  const { account, continuedBy, talliedAs: before } = subscription;
  const status = account === null || continuedBy !== null ? null : stateOf(subscription).status;
  if (status === (before ?? null)) return;
  subscription.talliedAs = status;
  if (before) books.tallies.push({ hourMs: TIMELESS_MS, name: subscriptionsTally(before), count: -1 });
  if (status) books.tallies.push({ hourMs: TIMELESS_MS, name: subscriptionsTally(status), count: 1 });
}
