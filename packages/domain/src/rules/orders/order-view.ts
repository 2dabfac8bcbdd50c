import { type ItemNames, ifKnown, type PaidItem } from '../../model/fact.ts';
import type { OrderRecord } from '../../model/order.ts';
import { viewNames } from '../../model/shapes/item.ts';
import type { Order } from '../../model/shapes/order.ts';
import { groupBy, sum } from '../../values/lists.ts';
import { viewDisputes } from '../refunds/dispute-view.ts';
import { viewRefunds } from '../refunds/refund-view.ts';
import { hasRefundOfUnknownSize } from '../refunds/stand-ins.ts';
import { isReported } from './payments.ts';
import {
  grantsSomething,
  isSuperseded,
  type PaidPayment,
  type Standing,
  standingOf,
  summedParts,
} from './standing.ts';

export function viewOrder(order: OrderRecord, standing: Standing = standingOf(order)): Order {
  const { settling, payments, parts, billed, sale } = standing;
  const { gift } = order;
  const items = gift ? [{ ...gift, priceId: '', periodDays: null }] : itemsOf(standing);
  return {
    id: order.id,
    kind: order.kind,
    status: order.status,
    account: order.account ?? '',
    customerId: sale?.customerId ?? null,
    attemptId: order.attemptId,
    subscriptionId: (settling ?? billed)?.payment.subscriptionId ?? null,
    currency: sale?.currency ?? order.checkout?.currency ?? '',
    total: amountOf(standing, 'total'),
    tax: amountOf(standing, 'tax'),
    refunded: order.refunded,
    invoiceNumber: sale?.invoiceNumber ?? null,
    period: gift?.until
      ? { startsAt: order.createdAt, endsAt: gift.until }
      : sale?.period
        ? { ...sale.period }
        : null,
    basket: (order.checkout?.items ?? []).map(({ priceId, quantity, unitAmount }) => ({
      priceId,
      quantity,
      unitAmount: unitAmount ?? null,
    })),
    items: items.map(({ priceId, productId, quantity, periodDays, ...names }) => ({
      priceId,
      productId,
      ...viewNames(names as ItemNames),
      quantity,
      recurring: periodDays !== null,
    })),
    bill:
      billed?.bill.debt.canceledAt === null
        ? { transactionId: billed.payment.transactionId, dueAt: billed.bill.debt.dueAt }
        : null,
    payments: payments.map((paid) => viewPayment(order, paid, parts.includes(paid))),
    refunds: payments.flatMap((paid) => viewRefunds(order, paid.payment, paid.snapshot.currency)),
    disputes: payments.flatMap(({ payment }) => viewDisputes(payment)),
    createdAt: order.createdAt,
  };
}

function amountOf(standing: Standing, name: 'total' | 'tax'): number | null {
  const { settling, sale } = standing;
  if (settling === null) return sale ? ifKnown(sale, name) : 0;
  const amounts = summedParts(standing).map(({ snapshot }) => ifKnown(snapshot, name));
  return amounts.includes(null) ? null : sum(amounts, (amount) => amount ?? 0);
}

/** Hosts grant an order's items while its status allows, so a line that is wholly refunded is left out. */
function itemsOf({ parts, sale, status }: Standing): readonly PaidItem[] {
  if (!grantsSomething(status)) return sale?.items ?? [];
  const kept = parts.flatMap(({ snapshot, refundedPriceIds }) =>
    snapshot.items.filter(({ priceId }) => !refundedPriceIds.includes(priceId)),
  );
  if (parts.length < 2) return kept;
  return [...groupBy(kept, ({ priceId }) => priceId).values()].map((same) => ({
    ...(same[0] as PaidItem),
    quantity: sum(same, ({ quantity }) => quantity),
  }));
}

function viewPayment(order: OrderRecord, paid: PaidPayment, settles: boolean): Order['payments'][number] {
  const { payment, snapshot } = paid;
  const unknown = [
    ...(snapshot.lacks ?? []),
    ...(hasRefundOfUnknownSize(payment) ? ['refunded' as const] : []),
  ];
  return {
    transactionId: payment.transactionId,
    provider: snapshot.provider,
    status: snapshot.completed ? 'completed' : isReported(snapshot) ? 'paid' : 'entered',
    settles,
    superseded: isSuperseded(order, paid),
    subscriptionId: payment.subscriptionId,
    currency: snapshot.currency,
    total: ifKnown(snapshot, 'total'),
    tax: ifKnown(snapshot, 'tax'),
    grandTotal: unknown.includes('total') ? null : snapshot.grandTotal,
    fee: snapshot.fee,
    earnings: snapshot.earnings,
    refunded: paid.refunded,
    disputed: paid.disputed,
    invoiceNumber: snapshot.invoiceNumber,
    paidAt: ifKnown(snapshot, 'paidAt'),
    ...(unknown.length > 0 && { unknown }),
  };
}
