// A clock that is ahead for a moment stores due times that are as far ahead. None may stay further off
// than its own longest interval.

import { customerKey, orderKey } from '../../model/keys.ts';
import type { LedgerEntry } from '../../model/ledger-entry.ts';
import type { Delivery } from '../../model/notice-record.ts';
import type { OrderRecord, Parked, Payment } from '../../model/order.ts';
import { LONGEST_WAIT_MS, waitEndsAtMs } from '../../rules/orders/booking.ts';
import { changePayment, findPayment } from '../../rules/orders/payments.ts';
import { changeEntry } from '../../rules/refunds/ledger.ts';
import { unconfirmedEntries } from '../../rules/refunds/matching.ts';
import { CLOCKS_DIFFER_BY_MS, MINUTE_MS } from '../../values/time.ts';
import type { Chore } from '../chores/chores.ts';
import { RESERVATION_MARGIN_MS, revised } from '../notices/reservations.ts';
import { backOffAfter, LONGEST_BACK_OFF_MS } from '../notices/retries.ts';
import { reviseEvery } from '../notices/write-deliveries.ts';
import type { Needs } from '../shared/needs.ts';
import { lookUpGapMs } from './chase-overdue.ts';

/** The soonest of each kind. Beyond them lie the ends of grants and the like, which are rightly far off. */
const RECORDS_READ = 1000;

type MendNeeds = Needs<'database' | 'engine' | 'providers' | 'settings' | 'clock'>;

/**
 * It runs as soon as a wrong clock is put right. The jump ahead made it run, so its last run then lies in the
 * future, and that makes a chore due.
 */
export function dueTimesChore(needs: MendNeeds): Chore {
  return {
    name: 'due-times',
    intervalMs: 10 * MINUTE_MS,
    async run(stop) {
      await reviseEvery(needs.database, 'pending', (delivery) => mendedDelivery(needs, delivery));
      await mendOrders(needs, stop);
      await mendCustomers(needs, stop);
    },
  };
}

const outlasts = (dueAtMs: number | null, nowMs: number, intervalMs: number): boolean =>
  dueAtMs !== null && dueAtMs > nowMs + intervalMs + CLOCKS_DIFFER_BY_MS;

function mendedDelivery({ clock, settings }: MendNeeds, delivery: Delivery): Delivery | null {
  const { attempts, error, dueAtMs } = delivery;
  const nowMs = clock.now();
  const reservationMs = settings.handlerTimeoutMs + RESERVATION_MARGIN_MS;
  // One with no error may be running, in a process with a longer time-out than ours.
  const longestMs = error === null ? LONGEST_BACK_OFF_MS + reservationMs : backOffAfter(attempts);
  if (!outlasts(dueAtMs, nowMs, longestMs)) return null;
  const mayBeRunning = error === null && delivery.unanswered > 0;
  return revised(delivery, { dueAtMs: nowMs + (mayBeRunning ? reservationMs : 0), backOffEndsAtMs: null });
}

async function mendOrders(
  { database, engine, providers, clock }: MendNeeds,
  stop: AbortSignal,
): Promise<void> {
  const nowMs = clock.now();
  const waitsTooLong = (payment: Payment): boolean => outlasts(waitEndsAtMs(payment), nowMs, LONGEST_WAIT_MS);
  function mendedTimes(order: OrderRecord, entry: LedgerEntry): Partial<LedgerEntry> | null {
    const payment = findPayment(order, entry.transactionId);
    const confirmationMs =
      (payment && providers.findGateway(payment.provider)?.refundConfirmationMs) ?? Infinity;
    const times = {
      ...(outlasts(entry.nextLookUpMs, nowMs, lookUpGapMs(entry.lookUps)) && { nextLookUpMs: nowMs }),
      ...(outlasts(entry.confirmByMs, nowMs, confirmationMs) && { confirmByMs: nowMs + confirmationMs }),
    };
    return Object.keys(times).length > 0 ? times : null;
  }

  for (const seen of await database.use(({ orders }) => orders.due(Number.MAX_SAFE_INTEGER, RECORDS_READ))) {
    if (stop.aborted) return;
    if (
      !seen.payments.some(waitsTooLong) &&
      !unconfirmedEntries(seen).some((entry) => mendedTimes(seen, entry))
    )
      continue;
    await engine.change({
      keys: [orderKey(seen.id)],
      decide(books) {
        const order = books.orders.get(seen.id);
        for (const payment of order.payments.filter(waitsTooLong))
          changePayment(order, payment, { parked: { ...(payment.parked as Parked), sinceMs: nowMs } });
        for (const entry of unconfirmedEntries(order))
          changeEntry(order, entry.id, mendedTimes(order, entry) ?? {});
      },
    });
  }
}

async function mendCustomers({ database, engine, clock }: MendNeeds, stop: AbortSignal): Promise<void> {
  const due = await database.use(({ customers }) => customers.due(Number.MAX_SAFE_INTEGER, RECORDS_READ));
  for (const { id } of due.filter(({ dueAtMs }) => outlasts(dueAtMs, clock.now(), 0))) {
    if (stop.aborted) return;
    await engine.change({
      keys: [customerKey(id)],
      decide(books) {
        const customer = books.customers.get(id);
        if (customer.dueAtMs !== null) customer.dueAtMs = books.nowMs;
      },
    });
  }
}
