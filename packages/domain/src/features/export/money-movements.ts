import type { Repositories } from '../../ports/store.ts';
import { type MoneyMovement, movementsOf } from '../../rules/money/movement.ts';
import { findPayment, type Place } from '../../rules/orders/payments.ts';
import { PaddlockError } from '../../values/errors.ts';
import { everyRow } from '../../values/page.ts';
import { compareInstants, type Period } from '../../values/time.ts';
import type { PeriodInput } from './period.ts';

const MOST_LOOKS = 3;

export interface ExportOperations {
  /** Streams a period's payments, refunds, credits and chargebacks, order by order. `movementsCsv` formats them. */
  moneyMovements(period: PeriodInput): AsyncGenerator<MoneyMovement>;
  /** A sentence for each provider whose sales are not known in full for all of the period. */
  exportWarnings(period: PeriodInput): Promise<string[]>;
}

export async function* moneyMovements(
  store: Repositories,
  { startsAt, endsAt }: Period,
): AsyncGenerator<MoneyMovement> {
  for await (const { order, payment } of everyPayment(store)) {
    for (const movement of movementsOf(order, payment)) {
      const { at } = movement;
      if (compareInstants(at, startsAt) >= 0 && compareInstants(at, endsAt) < 0) yield movement;
    }
  }
}

/** A waiting payment can move to another order during the walk, and be met twice or never. So those come last. */
async function* everyPayment(store: Repositories): AsyncGenerator<Place> {
  const waiting = new Set<string>();
  for await (const { transactionId } of everyRow((page) =>
    store.inbox.list({ ...page, status: 'waiting' }),
  )) {
    if (transactionId !== null) waiting.add(transactionId);
  }
  for await (const order of everyRow((page) => store.orders.list(page))) {
    for (const payment of order.payments) {
      if (payment.parked?.status === 'waiting') waiting.add(payment.transactionId);
      if (!waiting.has(payment.transactionId)) yield { order, payment };
    }
  }
  for (const transactionId of waiting) yield await locate(store, transactionId);
}

async function locate({ orders }: Repositories, transactionId: string): Promise<Place> {
  for (let look = 0; look < MOST_LOOKS; look += 1) {
    const [order] = await orders.get((await orders.links([transactionId])).map(({ orderId }) => orderId));
    const payment = order && findPayment(order, transactionId);
    if (order && payment) return { order, payment };
  }
  throw new PaddlockError('conflict', `No order holds the waiting payment ${transactionId}. Run an audit`);
}
