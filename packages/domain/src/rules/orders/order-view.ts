import type { ItemNames } from '../../model/fact.ts';
import type { OrderRecord } from '../../model/order.ts';
import { viewNames } from '../../model/shapes/item.ts';
import type { Order } from '../../model/shapes/order.ts';
import { viewDisputes } from '../refunds/dispute-view.ts';
import { viewRefunds } from '../refunds/refund-view.ts';
import { isReported } from './payments.ts';
import { isSuperseded, type PaidPayment, type Standing, standingOf } from './standing.ts';

export function viewOrder(order: OrderRecord, standing: Standing = standingOf(order)): Order {
  const { settling, payments } = standing;
  const snapshot = settling?.snapshot;
  const { gift } = order;
  const items = gift ? [{ ...gift, priceId: '', periodDays: null }] : (snapshot?.items ?? []);
  return {
    id: order.id,
    kind: order.kind,
    status: order.status,
    account: order.account ?? '',
    customerId: snapshot?.customerId ?? null,
    attemptId: order.attemptId,
    subscriptionId: settling?.payment.subscriptionId ?? null,
    currency: snapshot?.currency ?? order.checkout?.currency ?? '',
    total: snapshot?.total ?? 0,
    tax: snapshot?.tax ?? 0,
    refunded: order.refunded,
    invoiceNumber: snapshot?.invoiceNumber ?? null,
    period: gift?.until
      ? { startsAt: order.createdAt, endsAt: gift.until }
      : snapshot?.period
        ? { ...snapshot.period }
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
    payments: payments.map((paid) => viewPayment(order, paid, paid === settling)),
    refunds: payments.flatMap((paid) => viewRefunds(order, paid.payment, paid.snapshot.currency)),
    disputes: payments.flatMap(({ payment }) => viewDisputes(payment)),
    createdAt: order.createdAt,
  };
}

function viewPayment(order: OrderRecord, paid: PaidPayment, settles: boolean): Order['payments'][number] {
  const { payment, snapshot } = paid;
  return {
    transactionId: payment.transactionId,
    provider: snapshot.provider,
    status: snapshot.completed ? 'completed' : isReported(snapshot) ? 'paid' : 'entered',
    settles,
    superseded: isSuperseded(order, paid),
    subscriptionId: payment.subscriptionId,
    currency: snapshot.currency,
    total: snapshot.total,
    tax: snapshot.tax,
    grandTotal: snapshot.grandTotal,
    fee: snapshot.fee,
    earnings: snapshot.earnings,
    refunded: paid.refunded,
    disputed: paid.disputed,
    invoiceNumber: snapshot.invoiceNumber,
    paidAt: snapshot.paidAt,
  };
}
