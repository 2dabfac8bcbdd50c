import type { InboxEvent } from '../../model/event.ts';
import type { OrderRecord } from '../../model/order.ts';
import type { UnbookedPayment } from '../../model/shapes/match.ts';
import type { Store } from '../../ports/store.ts';
import { whyParked } from '../../rules/orders/booking.ts';
import { filteredPage, type Page, type PageQuery } from '../../values/page.ts';

export function unbookedPayments({ payments }: OrderRecord): UnbookedPayment[] {
  return payments.flatMap((payment) => {
    const { transactionId, parked, snapshot } = payment;
    if (parked === null) return [];
    return {
      transactionId,
      status: parked.status,
      why: whyParked(payment, parked.status),
      eventIds: [...parked.eventIds],
      sale: snapshot && {
        account: snapshot.account,
        stamp: { store: snapshot.stamp.store, attemptId: snapshot.stamp.attemptId },
        currency: snapshot.currency,
        total: snapshot.total,
        paidAt: snapshot.paidAt,
      },
    };
  });
}

/** The payments that are parked with these events' transactions. */
export async function paymentsBehind(
  { orders }: Store,
  events: readonly Pick<InboxEvent, 'transactionId'>[],
): Promise<UnbookedPayment[]> {
  const links = await orders.links([...new Set(events.flatMap(({ transactionId }) => transactionId ?? []))]);
  return (await orders.get([...new Set(links.map(({ orderId }) => orderId))])).flatMap(unbookedPayments);
}

/** Walks the inbox. A payment is listed at the first of its events, and so on one page only. */
export async function listUnbooked(
  store: Store,
  { status, ...query }: PageQuery & Pick<UnbookedPayment, 'status'>,
): Promise<Page<UnbookedPayment>> {
  async function list(page: PageQuery): Promise<Page<UnbookedPayment>> {
    const { data, next } = await store.inbox.list({ ...page, status });
    const payments = await paymentsBehind(store, data);
    return { data: data.flatMap(({ id }) => payments.filter(({ eventIds }) => eventIds[0] === id)), next };
  }
  return filteredPage(list, (payment) => payment.status === status, query);
}
