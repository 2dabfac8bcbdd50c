import type { PaymentSnapshot } from '../../model/fact.ts';
import type { OrderRecord, Payment } from '../../model/order.ts';
import { newId } from './awkward-text.ts';
import { PRECISE_INSTANT, sampleCase, sampleOrder, WHOLE_INSTANT } from './sample-rows.ts';

/**
 * An order with something in every field, and no text or number twice, so that a store cannot lose
 * or swap one unseen. Each call of `flag` gives one of its booleans.
 */
function fullOrder(flag: () => boolean): OrderRecord {
  let count = 100;
  const number = (): number => count++;
  const instant = (): string => `2026-03-29T01:30:00.${number()}Z`;
  const review = () => ({ id: newId(), revision: newId(), status: 'pending' }) as const;
  const line = () => ({ id: newId(), amount: number() });
  const item = () => ({ priceId: newId(), productId: newId(), quantity: number() });

  const snapshot: PaymentSnapshot = {
    revision: newId(),
    provider: newId(),
    kind: 'charge',
    stamp: { store: newId(), attemptId: newId() },
    account: newId(),
    unowned: flag(),
    customerId: newId(),
    completed: flag(),
    createdAt: instant(),
    paidAt: instant(),
    currency: 'EUR',
    total: number(),
    tax: number(),
    grandTotal: number(),
    fee: number(),
    earnings: -number(),
    invoiceNumber: newId(),
    period: { startsAt: WHOLE_INSTANT, endsAt: PRECISE_INSTANT },
    prorated: flag(),
    trial: flag(),
    items: [
      { ...item(), listPrice: { amount: number(), currency: 'GBP' }, periodDays: number() },
      { ...item(), listPrice: null, periodDays: null },
    ],
    lines: [line(), line()],
  };
  const payment: Payment = {
    transactionId: newId(),
    provider: newId(),
    snapshot,
    subscriptionId: newId(),
    adjustments: [
      {
        id: newId(),
        revision: newId(),
        action: 'chargeback',
        status: 'approved',
        full: flag(),
        createdAt: instant(),
        currency: 'CHF',
        amount: number(),
        tax: number(),
        fee: number(),
        earnings: number(),
        disputeFee: { amount: number(), currency: 'SEK' },
        reason: newId(),
        lines: [line()],
        entriesBefore: number(),
      },
    ],
    reviews: [review()],
    subscriptionRevision: newId(),
    accepted: flag(),
    parked: { status: 'waiting', eventIds: [newId()], sinceMs: number(), overdue: flag() },
  };
  return {
    ...sampleOrder(),
    createdAt: instant(),
    attemptId: newId(),
    checkout: {
      account: newId(),
      currency: 'USD',
      items: [
        { priceId: newId(), quantity: number(), unitAmount: 0 },
        { priceId: newId(), quantity: number() },
      ],
    },
    assignedAccount: newId(),
    inherited: { account: newId(), ours: flag(), duplicate: flag() },
    held: flag(),
    canceled: flag(),
    offers: [{ provider: newId(), transactionId: newId(), createdAt: instant() }],
    payments: [payment, { ...payment, transactionId: newId(), snapshot: null, parked: null }],
    ledger: [
      {
        id: newId(),
        requestId: newId(),
        sender: newId(),
        transactionId: newId(),
        amount: number(),
        full: flag(),
        lines: [line()],
        reason: newId(),
        partial: true,
        requestedAt: instant(),
        state: 'failed',
        adjustmentId: newId(),
        failure: { code: newId(), detail: newId() },
        matchesByAmount: flag(),
        lookUps: number(),
        nextLookUpMs: number(),
        confirmByMs: number(),
        overdue: flag(),
      },
    ],
    reviews: [review()],
    waivedReviewIds: [newId()],
    subscriptionIds: [newId()],
    cases: [sampleCase()],
    history: [{ at: instant(), actor: newId(), action: 'hold', note: newId() }],
    sequence: number(),
    markerCount: number(),
    renewalNoticeId: newId(),
    booked: flag(),
    kind: 'renewal',
    status: 'disputed',
    account: newId(),
    refunded: number(),
    granted: flag(),
    grants: [
      { productId: newId(), quantity: number(), until: instant(), block: 'on_hold', orderId: newId() },
      { productId: newId(), quantity: number(), until: null, block: null },
    ],
    dueAtMs: number(),
  };
}

/** Full orders, each with another of its booleans true. */
export function fullOrders(): OrderRecord[] {
  let flags = 0;
  fullOrder(() => ++flags < 0);
  return Array.from({ length: flags }, (_, chosen) => {
    let position = 0;
    return fullOrder(() => position++ === chosen);
  });
}
