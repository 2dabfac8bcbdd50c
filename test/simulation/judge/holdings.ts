import type { FakePaddle } from '@paddlock/adapter-paddle/testing';
import type { Act, Journal, Seats } from '../world/journal.ts';
import { DAY_MS } from './money.ts';

// What Paddle holds, read from the fake's records and not from its webhooks, in one shape for both products.

export interface HeldItem extends Seats {
  readonly recurring: boolean;
  /** Refunds have taken all of its line. */
  readonly refunded: boolean;
}

export interface HeldRefund {
  readonly amount: number;
  readonly reason: string;
  /** It was made for all that no other refund had claimed, even one that was then rejected. */
  readonly full: boolean;
  /** `unreported` is a rejection that Classic tells nobody of. */
  readonly status: 'approved' | 'rejected' | 'unreported';
}

export interface HeldPayment {
  readonly id: string;
  readonly kind: 'purchase' | 'renewal' | 'change' | 'charge';
  readonly subscriptionId: string | null;
  readonly currency: string;
  readonly total: number;
  readonly tax: number;
  readonly grandTotal: number;
  readonly fee: number;
  readonly items: readonly HeldItem[];
  readonly startsAtMs: number | null;
  readonly endsAtMs: number | null;
  readonly paidAtMs: number | null;
  readonly invoiced: boolean;
  /** Set on an invoice or a failed change, until it is paid. */
  readonly debt: { dueAtMs: number; overdue: boolean; canceledAtMs: number | null } | null;
  /** False where Paddle marks it as a proration or a one-off charge. */
  readonly opensPeriod: boolean;
  readonly refunds: readonly HeldRefund[];
  readonly disputed: boolean;
  /** Its part in the customer's credit. Classic has none. */
  readonly credit?: {
    /** As Paddle writes times, which sort as text. */
    readonly billedAt: string;
    readonly hasPricedLine: boolean;
    readonly hasNegativeLine: boolean;
    readonly given: readonly { readonly at: string; readonly amount: number }[];
  };
}

export interface HeldSubscription {
  readonly id: string;
  readonly status: string;
  readonly items: readonly Seats[];
  readonly firstItems: readonly Seats[];
  readonly acts: readonly Act[];
  /** When the renewal that it is past due for was to be charged to the card. */
  readonly missedAtMs: number | null;
  readonly periodEndsAtMs: number;
  readonly stopsAtMs: number | null;
  readonly scheduledAction: string | null;
  readonly importedFrom: string | null;
}

export interface Holdings {
  /** Each subscription's are oldest first. */
  readonly payments: readonly HeldPayment[];
  readonly subscriptions: readonly HeldSubscription[];
}

const BILLING_KINDS = {
  web: 'purchase',
  api: 'purchase',
  subscription_recurring: 'renewal',
  subscription_update: 'change',
  subscription_charge: 'charge',
};

const msOf = (time: string | null | undefined) => (time ? Date.parse(time) : null);

const wholeSecondOf = (time: string) => Math.floor(msOf(time) / 1000) * 1000;

export function holdingsOf(paddle: FakePaddle, journal: Journal): Holdings {
  return {
    payments: [...classicPayments(paddle), ...billingPayments(paddle, journal)],
    subscriptions: [...classicSubscriptions(paddle, journal), ...billingSubscriptions(paddle, journal)],
  };
}

/** A change billed in full in a period's first minute looks just like the payment that opens one. */
function buysWholePeriod({ proration }, period): boolean {
  return (
    !proration || (proration.rate === 1 && msOf(proration.period.startsAt) < msOf(period.startsAt) + 60_000)
  );
}

function isLineRefunded(line, adjustments): boolean {
  const parts = adjustments
    .filter(({ action, status }) => action === 'refund' && status === 'approved')
    .flatMap(({ items }) => items.filter(({ lineId }) => lineId === line.id));
  return (
    parts.some(({ type }) => type === 'full') ||
    parts.reduce((sum, { total }) => sum + total, 0) >= line.total
  );
}

function debtOf(
  { id, status, billedAt, termsDays, updatedAt },
  { overdueIds }: Journal,
): HeldPayment['debt'] {
  if (status === 'completed') return null;
  // Paddle stops charging the card once the subscription stops, but the change is no more paid for.
  const canceledAtMs = status === 'canceled' && termsDays !== null ? msOf(updatedAt) : null;
  return {
    dueAtMs: msOf(billedAt) + (termsDays ?? 0) * DAY_MS,
    overdue: overdueIds.has(id) && !canceledAtMs,
    canceledAtMs,
  };
}

function billingPayments({ billing }: FakePaddle, journal: Journal): HeldPayment[] {
  const adjustments = billing.adjustments.list();
  const sold = billing.transactions
    .list()
    .filter(
      ({ id, origin, status, termsDays }) =>
        origin in BILLING_KINDS &&
        (status === 'completed' ||
          termsDays !== null ||
          (origin === 'subscription_update' && journal.overdueIds.has(id))),
    );
  return sold.map((transaction) => {
    const { id, origin, subscriptionId, currency, total, tax, grandTotal, fee, period } = transaction;
    const own = adjustments.filter(({ transactionId }) => transactionId === id);
    const kind = BILLING_KINDS[origin];
    const opensPeriod =
      kind === 'change'
        ? transaction.lines.some((line) => line.quantity > 0 && buysWholePeriod(line, period))
        : kind !== 'charge';
    // What a renewal collects for earlier changes buys nothing in its own period.
    const lines = transaction.lines.filter(
      ({ quantity, proration }) => quantity > 0 && (kind !== 'renewal' || proration.rate === 1),
    );
    return {
      id,
      kind,
      subscriptionId,
      currency,
      total,
      tax,
      grandTotal,
      fee,
      items: lines.map(({ price, quantity }) => {
        const charged = lines.filter((line) => line.price === price && line.total > 0);
        return {
          priceId: price.id,
          productId: price.productId,
          quantity,
          recurring: price.cycle !== null,
          refunded: charged.length > 0 && charged.every((line) => isLineRefunded(line, own)),
        };
      }),
      startsAtMs: msOf(period?.startsAt),
      endsAtMs: kind === 'charge' ? null : msOf(period?.endsAt),
      paidAtMs: msOf(transaction.paidAt),
      invoiced: transaction.termsDays !== null,
      debt: debtOf(transaction, journal),
      opensPeriod,
      refunds: own
        .filter(({ action }) => action === 'refund')
        .map(
          ({ total, reason, status, type }) =>
            ({ amount: total, reason, status, full: type === 'full' }) as HeldRefund,
        ),
      disputed: own.some(
        ({ action, status }) => /^chargeback(_warning)?$/.test(action) && status === 'approved',
      ),
      credit: {
        billedAt: transaction.createdAt,
        hasPricedLine: transaction.lines.some((line) => line.total > 0),
        hasNegativeLine: transaction.lines.some((line) => line.total < 0),
        given: own
          .filter(
            ({ action, status, toBalance }) => action === 'credit' && status === 'approved' && toBalance,
          )
          .map(({ createdAt, total }) => ({ at: createdAt, amount: total })),
      },
    };
  });
}

function classicPayments({ classic }: FakePaddle): HeldPayment[] {
  const refunds = classic.refunds.list();
  return classic.orders
    .list()
    .map(
      ({
        id,
        kind,
        subscriptionId,
        currency,
        total,
        tax,
        fee,
        product,
        quantity,
        nextBillDate,
        openDisputes,
        paidAt,
      }) => ({
        id,
        // Classic's alerts do not tell a change from a renewal.
        kind: kind === 'one_off' || kind === 'initial' ? 'purchase' : 'renewal',
        subscriptionId,
        currency,
        total,
        tax,
        grandTotal: total,
        fee,
        items: [
          {
            priceId: product.id,
            productId: product.id,
            quantity,
            recurring: product.cycle !== null,
            refunded: false,
          },
        ],
        startsAtMs: wholeSecondOf(paidAt),
        paidAtMs: wholeSecondOf(paidAt),
        invoiced: false,
        debt: null,
        endsAtMs: msOf(nextBillDate),
        opensPeriod: true,
        refunds: refunds
          .filter(({ orderId }) => orderId === id)
          .map(({ total, reason, status, type }) => ({
            amount: total,
            reason,
            status: status === 'approved' ? status : 'unreported',
            full: type === 'full',
          })),
        disputed: openDisputes > 0,
      }),
    );
}

function billingSubscriptions({ billing }: FakePaddle, { lives }: Journal): HeldSubscription[] {
  return billing.subscriptions.list().map((subscription) => {
    const { id, status, period, pausedAt, canceledAt, scheduledChange, importedFrom } = subscription;
    const unpaid =
      subscription.unpaidTransactionId && billing.transactions.get(subscription.unpaidTransactionId);
    const missed = unpaid?.origin === 'subscription_recurring' && unpaid.termsDays === null;
    return {
      id,
      status,
      ...lives.get(id),
      missedAtMs: missed ? msOf(unpaid.period.startsAt) : null,
      periodEndsAtMs: msOf(period.endsAt),
      stopsAtMs: msOf(canceledAt ?? pausedAt),
      scheduledAction: scheduledChange?.action ?? null,
      importedFrom,
    };
  });
}

function classicSubscriptions({ classic }: FakePaddle, { lives }: Journal): HeldSubscription[] {
  return classic.subscriptions.list().map(({ id, status, nextBillDate, pause, cancellationDate }) => ({
    id,
    status: status === 'deleted' ? 'canceled' : status,
    ...lives.get(id),
    missedAtMs: status === 'past_due' ? msOf(lives.get(id).billDate) : null,
    periodEndsAtMs: msOf(nextBillDate),
    stopsAtMs: msOf(cancellationDate ?? pause?.from),
    scheduledAction: pause !== null && status !== 'paused' ? 'pause' : null,
    importedFrom: null,
  }));
}
