import type { FakePaddle } from '@paddlock/adapter-paddle/testing';

// What Paddle holds, read from the fake's records and not from its webhooks, in one shape for both products.

export interface HeldItem {
  readonly priceId: string;
  readonly productId: string;
  readonly quantity: number;
  readonly recurring: boolean;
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
  readonly endsAtMs: number | null;
  /** False where Paddle marks it as a proration or a one-off charge. */
  readonly opensPeriod: boolean;
  readonly refunds: readonly HeldRefund[];
  readonly disputed: boolean;
}

export interface HeldSubscription {
  readonly id: string;
  readonly status: string;
  readonly items: readonly Omit<HeldItem, 'recurring'>[];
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

export function holdingsOf(paddle: FakePaddle): Holdings {
  return {
    payments: [...classicPayments(paddle), ...billingPayments(paddle)],
    subscriptions: [...classicSubscriptions(paddle), ...billingSubscriptions(paddle)],
  };
}

/** A change billed in full in a period's first minute looks just like the payment that opens one. */
function buysWholePeriod({ proration }, period): boolean {
  return (
    !proration || (proration.rate === 1 && msOf(proration.period.startsAt) < msOf(period.startsAt) + 60_000)
  );
}

function billingPayments({ billing }: FakePaddle): HeldPayment[] {
  const adjustments = billing.adjustments.list();
  const paid = billing.transactions
    .list({ status: 'completed' })
    .filter(({ origin }) => origin in BILLING_KINDS);
  return paid.map(({ id, origin, subscriptionId, currency, total, tax, grandTotal, fee, lines, period }) => {
    const own = adjustments.filter(({ transactionId }) => transactionId === id);
    const kind = BILLING_KINDS[origin];
    return {
      id,
      kind,
      subscriptionId,
      currency,
      total,
      tax,
      grandTotal,
      fee,
      items: lines.map(({ price, quantity }) => ({
        priceId: price.id,
        productId: price.productId,
        quantity,
        recurring: price.cycle !== null,
      })),
      endsAtMs: kind === 'charge' ? null : msOf(period?.endsAt),
      opensPeriod:
        kind === 'change' ? lines.some((line) => buysWholePeriod(line, period)) : kind !== 'charge',
      refunds: own
        .filter(({ action }) => action === 'refund')
        .map(
          ({ total, reason, status, type }) =>
            ({ amount: total, reason, status, full: type === 'full' }) as HeldRefund,
        ),
      disputed: own.some(
        ({ action, status }) => /^chargeback(_warning)?$/.test(action) && status === 'approved',
      ),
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
        items: [{ priceId: product.id, productId: product.id, quantity, recurring: product.cycle !== null }],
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

function billingSubscriptions({ billing }: FakePaddle): HeldSubscription[] {
  return billing.subscriptions
    .list()
    .map(({ id, status, items, period, pausedAt, canceledAt, scheduledChange, importedFrom }) => ({
      id,
      status,
      items: items.map(({ price, quantity }) => ({
        priceId: price.id,
        productId: price.productId,
        quantity,
      })),
      periodEndsAtMs: msOf(period.endsAt),
      stopsAtMs: msOf(canceledAt ?? pausedAt),
      scheduledAction: scheduledChange?.action ?? null,
      importedFrom,
    }));
}

function classicSubscriptions({ classic }: FakePaddle): HeldSubscription[] {
  return classic.subscriptions
    .list()
    .map(({ id, status, product, quantity, nextBillDate, pause, cancellationDate }) => ({
      id,
      status: status === 'deleted' ? 'canceled' : status,
      items: [{ priceId: product.id, productId: product.id, quantity }],
      periodEndsAtMs: msOf(nextBillDate),
      stopsAtMs: msOf(cancellationDate ?? pause?.from),
      scheduledAction: pause !== null && status !== 'paused' ? 'pause' : null,
      importedFrom: null,
    }));
}
