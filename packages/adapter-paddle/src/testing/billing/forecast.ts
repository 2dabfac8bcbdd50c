import { sum } from '../money.ts';
import type { Account } from './account.ts';
import { billSubscription, renew } from './charges.ts';
import { adjustmentPayload, periodPayload, transactionPayload } from './payloads.ts';
import type { Adjustment, Subscription, Transaction } from './records.ts';

// What Paddle would bill. The story is played on a copy, so a forecast cannot differ from what then happens.

interface Rehearsed {
  readonly billed: Transaction | undefined;
  readonly credits: Adjustment[];
}

function rehearse(rehearsal: Account, play: (rehearsal: Account) => unknown): Rehearsed {
  const [transactions, adjustments] = [
    rehearsal.transactions.list().length,
    rehearsal.adjustments.list().length,
  ];
  play(rehearsal);
  return {
    billed: rehearsal.transactions.list()[transactions],
    credits: rehearsal.adjustments.list().slice(adjustments),
  };
}

function detailsOf(transaction: Transaction): object {
  const { details } = transactionPayload({ ...transaction, fee: null, paidAt: null });
  const { tax_rates_used, totals, line_items } = details as { line_items: object[] } & Record<
    string,
    unknown
  >;
  return {
    tax_rates_used,
    totals,
    line_items: line_items.map((line) => ({ proration: null, ...line, id: undefined })),
  };
}

function upcomingPayload({ billed, credits }: Rehearsed): object | null {
  if (billed === undefined) return null;
  const adjustments = credits
    .map(adjustmentPayload)
    .map(({ transaction_id, items, totals }) => ({ transaction_id, items, totals }));
  return { billing_period: periodPayload(billed.period), details: detailsOf(billed), adjustments };
}

/** The two things that `include` can add to a subscription. */
export function forecastOf(account: Account, subscription: Subscription): object {
  const { status, scheduledChange, awaitsCard, items, period, discountId } = subscription;
  const renews = status !== 'paused' && status !== 'canceled' && scheduledChange === null && !awaitsCard;
  const next = rehearse(
    account.rehearsalOf(subscription),
    (copy) => renews && renew(copy, { ...subscription, status: 'active' }),
  );
  // A usual period knows nothing of the customer's balance, or of a discount that applies once.
  const usual = {
    ...subscription,
    customerId: '',
    discountId: account.discounts.find(discountId ?? '')?.recur ? discountId : null,
  };
  const recurring = billSubscription(
    account.rehearsalOf(subscription),
    usual,
    'subscription_recurring',
    items,
    period,
  );
  return { next_transaction: upcomingPayload(next), recurring_transaction_details: detailsOf(recurring) };
}

/** What an update would bill, and the subscription as it would leave it. */
export function previewOf(
  account: Account,
  subscription: Subscription,
  update: (rehearsal: Account) => void,
): { readonly after: Subscription } & Record<string, unknown> {
  const rehearsal = account.rehearsalOf(subscription);
  const now = rehearse(rehearsal, update);
  const after = rehearsal.subscriptions.get(subscription.id);
  const charge = now.billed?.total ?? 0;
  const credit = sum(now.credits, ({ total }) => total);
  const money = (amount: number): object => ({
    amount: String(amount),
    currency_code: subscription.currency,
  });
  return {
    after,
    ...forecastOf(rehearsal, after),
    immediate_transaction: upcomingPayload(now),
    update_summary: {
      credit: money(credit),
      charge: money(charge),
      result: { action: charge < credit ? 'credit' : 'charge', ...money(Math.abs(charge - credit)) },
    },
  };
}
