import { ProviderRefusal } from '@paddlock/domain';
import { type Charge, compareInstants, type ProviderDetails } from '@paddlock/domain/ports';
import { z } from 'zod';
import { fromReply } from '../http.ts';
import { currency, id, link, listOf, readerOf } from '../values.ts';
import { type BillingApi, segment } from './api.ts';
import { requestOf } from './gateway.ts';
import { quotePrices } from './price-quotes.ts';
import { amount, instant } from './values.ts';

const MOST_UNPAID_PAGES = 10;

const totals = z.object({ total: amount, grand_total: amount });
const upcoming = z.object({ details: z.object({ totals }) }).nullish();
const forecast = z.object({
  currency_code: currency,
  next_billed_at: instant.nullish(),
  next_transaction: upcoming,
});

const readSubscription = readerOf(
  'subscription',
  forecast.extend({ status: z.string(), collection_mode: z.string() }),
);
const readPreview = readerOf(
  'preview',
  forecast.extend({
    immediate_transaction: upcoming,
    recurring_transaction_details: z.object({ totals }),
    update_summary: z.object({ credit: z.object({ amount }) }).nullish(),
  }),
);
const readUnpaid = readerOf(
  'transaction',
  z.object({ details: z.object({ totals: z.object({ balance: amount }) }) }),
);
const readPayments = readerOf(
  'transaction',
  z.object({
    collection_mode: z.string(),
    payments: listOf(
      z.object({
        status: z.string(),
        created_at: instant,
        method_details: z
          .object({
            type: z.string(),
            card: z
              .object({
                type: z.string().nullish(),
                last4: z.string().nullish(),
                expiry_month: z.int().nullish(),
                expiry_year: z.int().nullish(),
              })
              .nullish(),
          })
          .nullish(),
      }),
    ),
  }),
);
const readCheckout = readerOf(
  'transaction',
  z.object({ id, checkout: z.object({ url: link.nullish() }).nullish() }),
);
const readInvoice = readerOf('invoice', z.object({ url: link }));

export function billingDetails(api: BillingApi): ProviderDetails {
  const pathOf = (subscriptionId: string): string => `/subscriptions/${segment(subscriptionId)}`;

  async function unpaidTotal(subscriptionId: string, status: string): Promise<number> {
    let total = 0;
    let after: string | null = null;
    for (let pages = 0; pages < MOST_UNPAID_PAGES && (pages === 0 || after !== null); pages++) {
      const query: Record<string, string> = {
        subscription_id: subscriptionId,
        status,
        ...(after !== null && { after }),
      };
      const { items, next } = await api.page('/transactions', query);
      for (const item of items) total += fromReply(() => readUnpaid(item)).details.totals.balance;
      after = next;
    }
    return total;
  }

  return {
    quotePrices: (priceIds, country) => quotePrices(api, priceIds, country),

    async outlook(subscriptionId) {
      const entity = await api.get(pathOf(subscriptionId), { include: 'next_transaction' });
      const subscription = fromReply(() => readSubscription(entity));
      // A card's transaction is `billed` for a moment at each renewal, and nothing is owed then.
      const invoiced = subscription.collection_mode === 'manual';
      const mayOwe = invoiced || subscription.status === 'past_due';
      const owed = mayOwe ? await unpaidTotal(subscriptionId, invoiced ? 'billed,past_due' : 'past_due') : 0;
      return {
        nextCharge: nextChargeOf(subscription),
        amountDue: owed > 0 ? { amount: owed, currency: subscription.currency_code } : null,
      };
    },

    // The customer's saved cards may be another account's, so this is the one that last paid for the subscription.
    async card(subscriptionId) {
      const query = {
        subscription_id: subscriptionId,
        status: 'paid,completed',
        order_by: 'created_at[DESC]',
        per_page: '30',
      };
      const { items } = await api.page('/transactions', query);
      const transactions = fromReply(() => items.map(readPayments));
      if (transactions[0]?.collection_mode === 'manual') return null;
      const [last] = transactions
        .flatMap(({ payments }) => payments)
        .filter(
          ({ status, method_details }) =>
            method_details && (status === 'captured' || status === 'authorized'),
        )
        .sort((a, b) => compareInstants(b.created_at, a.created_at));
      if (!last?.method_details) return null;
      const { type, card } = last.method_details;
      return {
        type,
        brand: card?.type ?? null,
        last4: card?.last4 ?? null,
        expiryMonth: card?.expiry_month ?? null,
        expiryYear: card?.expiry_year ?? null,
      };
    },

    async quoteChange(subscriptionId, change) {
      const [method, path, body] = await requestOf(api, subscriptionId, change);
      const entity = await api.write(method, `${path}/preview`, body);
      const preview = fromReply(() => readPreview(entity));
      return {
        currency: preview.currency_code,
        now: Math.max(0, preview.immediate_transaction?.details.totals.grand_total ?? 0),
        credit: Math.abs(preview.update_summary?.credit.amount ?? 0),
        next: nextChargeOf(preview),
        recurring: preview.recurring_transaction_details.totals.total,
      };
    },

    async cardLink(subscriptionId) {
      const entity = await api.get(`${pathOf(subscriptionId)}/update-payment-method-transaction`);
      const { id: transactionId, checkout } = fromReply(() => readCheckout(entity));
      if (checkout?.url) return { url: checkout.url, transactionId };
      throw new ProviderRefusal(
        'transaction_default_checkout_url_not_set',
        'Paddle gave no link. In Paddle > Checkout > Checkout settings, set the default payment link',
      );
    },

    async invoiceLink(transactionId) {
      const entity = await api.get(`/transactions/${segment(transactionId)}/invoice`);
      return fromReply(() => readInvoice(entity)).url;
    },
  };
}

function nextChargeOf({
  next_transaction: next,
  next_billed_at: at,
  currency_code,
}: z.output<typeof forecast>): Charge | null {
  return next && at
    ? { amount: Math.max(0, next.details.totals.grand_total), currency: currency_code, at }
    : null;
}
