import {
  type AdjustmentFact,
  type PaymentFact,
  type PaymentSnapshot,
  type SubscriptionFact,
  type SubscriptionFields,
  updatedAtOf,
} from '../../model/fact.ts';
import type { Adjustment, Payment } from '../../model/order.ts';
import { RECORDED } from '../../model/seller-record.ts';
import type { SubscriptionRecord } from '../../model/subscription.ts';
import type { Repositories } from '../../ports/store.ts';
import { wasOtherBrand } from '../../rules/brands.ts';
import { byId } from '../../values/lists.ts';
import { sortable } from '../../values/time.ts';
import type { Finding } from './finding.ts';
import { isFromPaddle, lossOf, type Paid, refundedOf } from './reckoning.ts';
import { summarize } from './sweep.ts';

export type EntityFact = PaymentFact | AdjustmentFact | SubscriptionFact;

export interface Discrepancy {
  readonly fact: EntityFact;
  readonly finding: Finding;
  /** When each side's copy was last changed by Paddle. */
  readonly theirsMs: number;
  readonly oursMs: number;
}

/** What is compared of one entity: money and state, and nothing that erasure removes. */
interface Copy {
  readonly revision: string;
  readonly values: Readonly<Record<string, unknown>>;
}

export function entityIdOf(fact: EntityFact): string {
  if (fact.type === 'adjustment') return fact.snapshot.id;
  return fact.type === 'payment' ? fact.transactionId : fact.subscriptionId;
}

export function updatedMsOf(revision: string | undefined): number {
  return Date.parse(updatedAtOf(revision ?? '') ?? '') || 0;
}

export async function compareFacts(
  store: Repositories,
  facts: readonly EntityFact[],
): Promise<Discrepancy[]> {
  const homes = await summarize(
    facts.map((fact) => (fact.type === 'subscription' ? null : fact.transactionId)),
    (ids) => store.orders.links(ids),
    ({ orderId }) => orderId,
  );
  const orders = await store.orders.get([...new Set(homes.values())]);
  const payments = new Map(
    orders.flatMap((order) => order.payments).map((each) => [each.transactionId, each]),
  );
  const subscriptionIds = facts.filter(({ type }) => type === 'subscription').map(entityIdOf);
  const subscriptions = byId(await store.subscriptions.get([...new Set(subscriptionIds)]));

  return facts.flatMap((fact) => {
    const subject = entityIdOf(fact);
    const [theirs, ours] =
      fact.type === 'subscription'
        ? subscriptionCopies(fact, subscriptions.get(subject))
        : moneyCopies(fact, payments.get(fact.transactionId));
    // An adjustment carries no stamp.
    if (fact.type === 'adjustment' && payments.get(fact.transactionId)?.parked?.status === 'ignored')
      return [];
    const times = { theirsMs: updatedMsOf(theirs.revision), oursMs: updatedMsOf(ours?.revision) };
    const detail =
      ours === undefined
        ? `Paddle has this ${fact.type}, and the books do not`
        : Object.entries(theirs.values)
            .filter(([name, value]) => value !== undefined && value !== ours.values[name])
            .map(([name, value]) => `${name} is ${ours.values[name] ?? null} here, and ${value} at Paddle`)
            .join('; ');
    const finding: Finding = { check: ours ? 'different' : 'missing', subject, detail };
    return detail === '' ? [] : [{ fact, finding, ...times }];
  });
}

const MONEY = ['currency', 'tax', 'fee', 'earnings'] as const;

function moneyCopies(
  fact: PaymentFact | AdjustmentFact,
  payment: Payment | undefined,
): [Copy, Copy | undefined] {
  if (fact.type === 'adjustment') {
    const names = [...MONEY, 'action', 'status', 'amount'] as const;
    const ours = payment?.adjustments.find(({ id }) => id === fact.snapshot.id);
    return [copyOf(fact.snapshot, names), ours && copyOf(ours, names)];
  }
  const names = [...MONEY, 'kind', 'completed', 'total', 'grandTotal', 'invoiceNumber'] as const;
  // The books may have left it to another brand under an earlier list of products.
  if (
    !payment ||
    !isFromPaddle(payment) ||
    payment.snapshot.revision === RECORDED ||
    wasOtherBrand(payment.snapshot.stamp)
  )
    return [copyOf(fact.snapshot, names), undefined];
  if (fact.listedAs === undefined) return [copyOf(fact.snapshot, names), copyOf(payment.snapshot, names)];
  const listed = ({ currency, total }: PaymentSnapshot, state: string): Copy['values'] => ({
    currency,
    total,
    state,
  });
  const newest = [payment.snapshot, ...payment.adjustments]
    .map(({ revision }) => revision)
    .sort((a, b) => updatedMsOf(b) - updatedMsOf(a));
  return [
    { revision: fact.snapshot.revision, values: listed(fact.snapshot, fact.listedAs) },
    { revision: newest[0] as string, values: listed(payment.snapshot, listingOf(payment, fact.listedAs)) },
  ];
}

/** What a list should say of the payment. Either word will do for one that is both refunded and disputed. */
function listingOf(payment: Paid, listedAs: string): string {
  const isRefund = ({ action, status }: Adjustment): boolean => action === 'refund' && status === 'approved';
  const refunded = refundedOf(payment).whole
    ? 'refunded'
    : payment.adjustments.some(isRefund)
      ? 'partly_refunded'
      : 'kept';
  const disputed = lossOf({ ...payment, adjustments: payment.adjustments.filter((each) => !isRefund(each)) });
  return disputed && (refunded === 'kept' || listedAs !== refunded) ? disputed : refunded;
}

function copyOf<Snapshot extends { readonly revision: string; readonly lacks?: readonly PropertyKey[] }>(
  snapshot: Snapshot,
  names: readonly (keyof Snapshot)[],
): Copy {
  return {
    revision: snapshot.revision,
    values: Object.fromEntries(
      names.map((name) => [name, snapshot.lacks?.includes(name) ? null : snapshot[name]]),
    ),
  };
}

function subscriptionCopies(
  fact: SubscriptionFact,
  record: SubscriptionRecord | undefined,
): [Copy, Copy | undefined] {
  const theirs = { revision: fact.revision, values: termsIn(fact.fields) };
  if (!record?.provider) return [theirs, undefined];
  const fields = Object.fromEntries(Object.entries(record.fields).map(([name, { value }]) => [name, value]));
  return [theirs, { revision: record.fields.items?.revision ?? '', values: termsIn(fields) }];
}

function termsIn({ state, items, period, scheduledChange }: Partial<SubscriptionFields>): Copy['values'] {
  const secondOf = (instant: string): string => `${sortable(instant).slice(0, 19)}Z`;
  return {
    status: state?.status,
    items: items
      ?.map(({ quantity, priceId }) => `${quantity} of ${priceId}`)
      .sort()
      .join(),
    periodEnd: period && secondOf(period.endsAt),
    scheduledChange:
      scheduledChange && `${scheduledChange.action} at ${secondOf(scheduledChange.effectiveAt)}`,
  };
}
