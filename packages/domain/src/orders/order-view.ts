import { z } from 'zod';
import { instantOutput, periodOutput } from '../output.ts';
import { ORDER_KINDS } from '../providers/fact.ts';
import { disputeSchema, viewDisputes } from '../refunds/dispute-view.ts';
import { refundSchema, viewRefunds } from '../refunds/refund-view.ts';
import { ORDER_STATUSES, type OrderRecord } from './order.ts';
import { isReported } from './payments.ts';
import { isSuperseded, type PaidPayment, type Standing, standingOf } from './standing.ts';

const paymentSchema = z.object({
  transactionId: z.string(),
  provider: z.string(),
  status: z
    .enum(['entered', 'paid', 'completed'])
    .describe('`entered` was typed in, and Paddle has yet to report it'),
  settles: z.boolean().describe('The order rests on this payment'),
  superseded: z.boolean().describe('A newer transaction had replaced it when it was paid'),
  subscriptionId: z.string().nullable(),
  currency: z.string(),
  total: z.int(),
  tax: z.int(),
  grandTotal: z.int().describe('What was collected after credit'),
  fee: z.int().nullable(),
  earnings: z.int().nullable(),
  refunded: z.int(),
  disputed: z.boolean(),
  invoiceNumber: z.string().nullable(),
  paidAt: instantOutput,
});

export const orderSchema = z.object({
  id: z.string(),
  kind: z.enum(ORDER_KINDS),
  status: z.enum(ORDER_STATUSES),
  account: z.string(),
  attemptId: z.string().nullable(),
  subscriptionId: z.string().nullable(),
  currency: z.string(),
  total: z.int().describe("The settling payment's, like `tax` and `refunded`; 0 until there is one"),
  tax: z.int(),
  refunded: z.int(),
  invoiceNumber: z.string().nullable(),
  period: periodOutput.nullable(),
  basket: z
    .array(z.object({ priceId: z.string(), quantity: z.int(), unitAmount: z.int().nullable() }))
    .describe('What the checkout ordered'),
  items: z
    .array(
      z.object({ priceId: z.string(), productId: z.string(), quantity: z.int(), recurring: z.boolean() }),
    )
    .describe('What the settling payment paid for'),
  payments: z.array(paymentSchema),
  refunds: z.array(refundSchema),
  disputes: z.array(disputeSchema),
  applied: z
    .boolean()
    .optional()
    .describe('On a renewal that is read back: every handler has acknowledged its notice'),
  createdAt: instantOutput,
});

export type Order = z.output<typeof orderSchema>;

export function viewOrder(order: OrderRecord, standing: Standing = standingOf(order)): Order {
  const { settling, payments } = standing;
  const snapshot = settling?.snapshot;
  return {
    id: order.id,
    kind: order.kind,
    status: order.status,
    account: order.account ?? '',
    attemptId: order.attemptId,
    subscriptionId: settling?.payment.subscriptionId ?? null,
    currency: snapshot?.currency ?? order.checkout?.currency ?? '',
    total: snapshot?.total ?? 0,
    tax: snapshot?.tax ?? 0,
    refunded: order.refunded,
    invoiceNumber: snapshot?.invoiceNumber ?? null,
    period: snapshot?.period ? { ...snapshot.period } : null,
    basket: (order.checkout?.items ?? []).map(({ priceId, quantity, unitAmount }) => ({
      priceId,
      quantity,
      unitAmount: unitAmount ?? null,
    })),
    items: (snapshot?.items ?? []).map(({ priceId, productId, quantity, periodDays }) => ({
      priceId,
      productId,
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
