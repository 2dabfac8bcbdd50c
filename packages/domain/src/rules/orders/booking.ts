import type { OrderRecord, Parked, Payment } from '../../model/order.ts';
import { isForeign } from '../../model/stamp.ts';
import { MINUTE_MS } from '../../values/time.ts';
import type { Books } from '../books.ts';
import { changePayment, isKnownSale } from './payments.ts';
import type { Standing } from './standing.ts';

export const LONGEST_WAIT_MS = 15 * MINUTE_MS;

export type Booking = 'booked' | Parked['status'];

export function bookingOf(order: OrderRecord, { sale }: Standing, storeName: string): Booking {
  if (order.checkout !== null || order.assignedAccount !== null) return 'booked';
  if (sale === null) return 'waiting';
  if (isForeign(sale.stamp, storeName)) return order.inherited?.ours ? 'booked' : 'ignored';
  // An import loses the stamp, so only its subscription can say that a payment is another store's.
  if (order.inherited?.account === null) return 'ignored';
  return order.attemptId === null ? 'booked' : 'waiting';
}

/** Parks what cannot be booked yet, and marks its events applied in the commit that books it. */
export function parkOrWake(books: Books, order: OrderRecord, booking: Booking): void {
  for (const payment of order.payments) {
    const status = parkingOf(payment, booking);
    const { parked, subscriptionId } = payment;
    if (status === (parked?.status ?? null)) continue;
    const eventIds = parked?.eventIds ?? [];
    changePayment(order, payment, {
      parked: status && { status, eventIds, sinceMs: books.nowMs, overdue: false },
    });
    for (const id of eventIds) {
      if (status === null) books.droppedBodyIds.push(id);
      books.eventOutcomes.push(
        status === null
          ? {
              id,
              status: 'applied',
              orderId: order.id,
              subscriptionId,
              note: `Order is ${order.status}, after a wait`,
            }
          : { id, status, orderId: null, subscriptionId, note: whyParked(payment, status) },
      );
    }
  }
}

function parkingOf(payment: Payment, booking: Booking): Parked['status'] | null {
  if (isKnownSale(payment)) return booking === 'booked' ? null : booking;
  return payment.adjustments.length > 0 ? 'waiting' : null;
}

export function whyParked(payment: Payment, status: Parked['status']): string {
  if (status === 'ignored') return "Another store's sale";
  return isKnownSale(payment) ? 'Waiting for its checkout' : 'Waiting for its payment';
}

/** When a payment that is still waiting must be chased. */
export function waitEndsAtMs({ parked }: Payment): number | null {
  return parked?.status === 'waiting' && !parked.overdue ? parked.sinceMs + LONGEST_WAIT_MS : null;
}
