import { type CustomerRecord, customerKeyOf } from '../../model/customer.ts';
import type { InboxEvent } from '../../model/event.ts';
import { ifKnown } from '../../model/fact.ts';
import type { OrderRecord, Parked, Payment } from '../../model/order.ts';
import { viewNames } from '../../model/shapes/item.ts';
import type { UnbookedPayment } from '../../model/shapes/match.ts';
import type { Store } from '../../ports/store.ts';
import { whyParked } from '../../rules/orders/booking.ts';
import { filteredPage, type Page, type PageQuery } from '../../values/page.ts';

export async function unbookedPayments(
  { customers }: Store,
  orders: readonly OrderRecord[],
): Promise<UnbookedPayment[]> {
  const payments = orders.flatMap((order) => order.payments).filter(({ parked }) => parked !== null);
  const keyOf = ({ snapshot }: Payment): string | null => snapshot && customerKeyOf(snapshot);
  const buyers = await customers.get([...new Set(payments.flatMap((payment) => keyOf(payment) ?? []))]);
  return payments.map((payment) =>
    viewUnbooked(
      payment,
      buyers.find(({ id }) => id === keyOf(payment)),
    ),
  );
}

function viewUnbooked(payment: Payment, buyer: CustomerRecord | undefined): UnbookedPayment {
  const { transactionId, snapshot } = payment;
  const { status, eventIds } = payment.parked as Parked;
  return {
    transactionId,
    status,
    why: whyParked(payment, status),
    eventIds: [...eventIds],
    sale: snapshot && {
      account: snapshot.account,
      buyer: [buyer?.name?.value, buyer?.email?.value].filter(Boolean).join(' · ') || null,
      products: snapshot.items.map((item) => viewNames(item).name ?? item.productId),
      stamp: { store: snapshot.stamp.store, attemptId: snapshot.stamp.attemptId },
      currency: snapshot.currency,
      total: ifKnown(snapshot, 'total'),
      paidAt: ifKnown(snapshot, 'paidAt'),
    },
  };
}

/** The payments that are parked with these events' transactions. */
export async function paymentsBehind(
  store: Store,
  events: readonly Pick<InboxEvent, 'transactionId'>[],
): Promise<UnbookedPayment[]> {
  const links = await store.orders.links([
    ...new Set(events.flatMap(({ transactionId }) => transactionId ?? [])),
  ]);
  return unbookedPayments(store, await store.orders.get([...new Set(links.map(({ orderId }) => orderId))]));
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
