import type { Fact } from '../../model/fact.ts';
import type { OrderRecord, Parked, Payment } from '../../model/order.ts';
import { waitEndsAtMs } from '../../rules/orders/booking.ts';
import { changePayment, findPayment, isReported } from '../../rules/orders/payments.ts';
import { changeEntry, FIRST_LOOK_UP_MS } from '../../rules/refunds/ledger.ts';
import { unconfirmedEntries } from '../../rules/refunds/matching.ts';
import { messageOf } from '../../values/errors.ts';
import { backOffMs, HOUR_MS, SECOND_MS } from '../../values/time.ts';
import { createLease } from '../locks/lease.ts';
import { applyFacts } from '../shared/apply-facts.ts';
import type { ForBooking, Needs } from '../shared/needs.ts';

const LEASE_MS = 15 * SECOND_MS;
const ORDERS_PER_READ = 50;
const LONGEST_LOOK_UP_GAP_MS = 6 * HOUR_MS;

/** The wait for an unconfirmed refund's next look-up, after this many. */
export const lookUpGapMs = (lookUps: number): number =>
  backOffMs(lookUps + 1, FIRST_LOOK_UP_MS, LONGEST_LOOK_UP_GAP_MS);

/** Asks Paddle about what has waited too long, and leaves for a person what it cannot settle. Returns how many orders. */
export async function chaseOverdue(needs: Needs<ForBooking | 'closing'>, stop: AbortSignal): Promise<number> {
  const startedAtMs = needs.clock.now();
  const readDue = (): Promise<OrderRecord[]> =>
    needs.database.use(({ orders }) => orders.due(startedAtMs, ORDERS_PER_READ));
  if ((await readDue()).length === 0) return 0;
  const chased = new Set<string>();
  await createLease(needs, 'paddlock:overdue', LEASE_MS).run(async (lost) => {
    for (;;) {
      const due = (await readDue()).filter(({ id }) => !chased.has(id));
      if (due.length === 0) return;
      for (const order of due) {
        if (stop.aborted || lost.aborted) return;
        chased.add(order.id);
        await chase(needs, order).catch((error: unknown) =>
          needs.logger.warn(
            { orderId: order.id, cause: messageOf(error) },
            'Could not follow up an overdue order',
          ),
        );
      }
    }
  });
  return chased.size;
}

async function chase(
  needs: Needs<'engine' | 'providers' | 'settings' | 'clock' | 'logger'>,
  seen: OrderRecord,
): Promise<void> {
  const nowMs = needs.clock.now();
  const hasWaitedOut = (payment: Payment): boolean => (waitEndsAtMs(payment) ?? Infinity) <= nowMs;
  const dueEntries = (order: OrderRecord): ReturnType<typeof unconfirmedEntries> =>
    unconfirmedEntries(order).filter(
      ({ nextLookUpMs, confirmByMs, overdue }) => nextLookUpMs <= nowMs || (!overdue && confirmByMs <= nowMs),
    );

  const facts: Fact[] = [];
  for (const payment of seen.payments) {
    const { transactionId, provider, snapshot } = payment;
    const gateway = needs.providers.findGateway(provider);
    try {
      if (hasWaitedOut(payment) && !isReported(snapshot))
        facts.push(...((await gateway?.findTransaction(transactionId)) ?? []));
      if (dueEntries(seen).some((entry) => entry.transactionId === transactionId))
        facts.push(...((await gateway?.findAdjustments(transactionId)) ?? []));
    } catch (error) {
      needs.logger.warn(
        { orderId: seen.id, transactionId, cause: messageOf(error) },
        'Could not look up a transaction at Paddle',
      );
    }
  }

  await applyFacts(needs, facts, (books) => {
    const order = books.orders.get(seen.id);
    for (const { transactionId } of seen.payments.filter(hasWaitedOut)) {
      const payment = findPayment(order, transactionId);
      if (payment && hasWaitedOut(payment))
        changePayment(order, payment, { parked: { ...(payment.parked as Parked), overdue: true } });
    }
    for (const { id, lookUps, confirmByMs } of dueEntries(order)) {
      const nextLookUpMs = nowMs + lookUpGapMs(lookUps + 1);
      changeEntry(order, id, { lookUps: lookUps + 1, nextLookUpMs, overdue: confirmByMs <= nowMs });
    }
  });
}
