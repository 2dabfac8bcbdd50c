import { MINUTE_MS } from '@paddlock/domain/ports';
import { Refusal } from '../refusal.ts';
import { inMicroseconds } from '../timeline.ts';
import type { Account } from './account.ts';
import { requestAdjustment } from './adjustments.ts';
import { addPrice, requireOnSale } from './catalogue.ts';
import { change } from './changes.ts';
import { cardTransaction } from './charges.ts';
import { previewOf } from './forecast.ts';
import { cancel, moveNextBilling, pause, resume, withdrawScheduledChange } from './lifecycle.ts';
import { adjustmentPayload } from './payloads.ts';
import { subscriptionReply, transactionReply } from './reads.ts';
import type { Price, Subscription } from './records.ts';
import * as bodies from './requests.ts';
import { parsed } from './requests.ts';
import type { Answer, Routes } from './routes.ts';
import { cancelTransaction, draft } from './transactions.ts';

/** One for each seller. Without a token it asks for a sign-in by email. */
const PORTAL = 'https://portal.example.com/cpl_01fakeseller';

const LOCKED_BEFORE_RENEWAL_MS = 30 * MINUTE_MS;

function requireUnlocked({ world }: Account, subscription: Subscription): void {
  const { id } = subscription;
  const leftMs = Date.parse(subscription.period.endsAt) - world.time.clock.now();
  if (subscription.status === 'active' && leftMs > 0 && leftMs <= LOCKED_BEFORE_RENEWAL_MS) {
    throw new Refusal('subscription_locked_renewal', `Subscription ${id} is about to renew`, 409);
  }
}

function update(account: Account, subscription: Subscription, body: unknown): void {
  const { subscriptions } = account;
  const { id } = subscription;
  const request = parsed(bodies.subscriptionUpdate, body);
  const items = request.items?.map(({ price_id, quantity }) => ({
    priceId: price_id,
    quantity: quantity ?? subscription.items.find(({ price }) => price.id === price_id)?.quantity,
  }));
  const { proration_billing_mode: proration, next_billed_at: nextBilledAt } = request;
  if (nextBilledAt !== undefined && proration !== 'do_not_bill') {
    throw new Refusal('bad_request', 'The fake Paddle moves a billing date only with do_not_bill');
  }
  if (items) {
    const failure = request.on_payment_failure === 'apply_change' ? 'failed' : 'prevented';
    const outcome = account.declining.delete(id) ? failure : 'paid';
    if (change(account, subscription, { items, proration, outcome })?.status === 'canceled') {
      throw new Refusal('subscription_payment_declined', 'The payment was declined');
    }
  }
  if (nextBilledAt) moveNextBilling(account, subscriptions.get(id), inMicroseconds(nextBilledAt));
  if (request.scheduled_change === null) withdrawScheduledChange(account, subscriptions.get(id));
  if (request.custom_data !== undefined) {
    account.saveSubscription({ ...subscriptions.get(id), customData: request.custom_data }, 'updated');
  }
}

function addCustomPrice(account: Account, given: bodies.CustomPrice): Price {
  const local = given.unit_price_overrides.map(({ unit_price }) => [
    unit_price.currency_code,
    unit_price.amount,
  ]);
  const options = {
    amount: given.unit_price.amount,
    currency: given.unit_price.currency_code,
    localAmounts: Object.fromEntries(local),
    name: given.name ?? undefined,
    productId: given.product_id,
    trialDays: given.trial_period?.frequency,
    taxIncluded: given.tax_mode === 'internal',
    seats: given.quantity,
    customData: given.custom_data,
    ...given.billing_cycle,
  };
  return addPrice(account, options, true);
}

export function writeRoutes(account: Account): Routes {
  const { transactions, subscriptions, world } = account;

  const command = (id: string, act: (subscription: Subscription) => unknown): Answer => {
    const subscription = subscriptions.get(id);
    requireUnlocked(account, subscription);
    act(subscription);
    return { data: subscriptionReply(subscriptions.get(id)) };
  };

  return {
    'POST /transactions': ({ body, url }) => {
      const request = parsed(bodies.newTransaction, body);
      if (world.defaultPaymentLink === null) {
        throw new Refusal(
          'transaction_default_checkout_url_not_set',
          'This account has no default payment link',
        );
      }
      const items = request.items.map(({ quantity, ...item }) => {
        const price =
          'price_id' in item ? account.prices.get(item.price_id) : addCustomPrice(account, item.price);
        requireOnSale(price);
        return { priceId: price.id, quantity };
      });
      const transaction = draft(account, 'api', {
        items,
        customerId: request.customer_id ?? undefined,
        currency: request.currency_code ?? undefined,
        customData: request.custom_data,
        discountCode: request.discount_id && account.discounts.get(request.discount_id).code,
        paymentLink: request.checkout?.url ?? undefined,
      });
      return { status: 201, data: transactionReply(account, transaction, url) };
    },

    'PATCH /transactions/:id': ({ id, body, url }) => {
      parsed(bodies.transactionUpdate, body);
      return { data: transactionReply(account, cancelTransaction(account, transactions.get(id)), url) };
    },

    'PATCH /subscriptions/:id': ({ id, body }) =>
      command(id, (subscription) => update(account, subscription, body)),

    'PATCH /subscriptions/:id/preview': ({ id, body }) => {
      const subscription = subscriptions.get(id);
      requireUnlocked(account, subscription);
      const { after, ...preview } = previewOf(account, subscription, (rehearsal) =>
        update(rehearsal, subscription, body),
      );
      return { data: { ...subscriptionReply(after), id: undefined, ...preview } };
    },

    'GET /subscriptions/:id/update-payment-method-transaction': ({ id, url }) => ({
      data: transactionReply(account, cardTransaction(account, subscriptions.get(id)), url),
    }),

    'POST /subscriptions/:id/cancel': ({ id, body }) => {
      const effectiveFrom = parsed(bodies.cancellation, body).effective_from ?? undefined;
      return command(id, (subscription) => cancel(account, subscription, { effectiveFrom }));
    },

    'POST /subscriptions/:id/pause': ({ id, body }) => {
      const { effective_from, resume_at } = parsed(bodies.pausing, body);
      const options = { effectiveFrom: effective_from ?? undefined, resumeAt: resume_at ?? undefined };
      return command(id, (subscription) => pause(account, subscription, options));
    },

    'POST /subscriptions/:id/resume': ({ id, body }) => {
      const { effective_from, on_resume } = parsed(bodies.resumption, body);
      const resumeAt = effective_from === 'immediately' ? undefined : (effective_from ?? undefined);
      const continuePeriod = on_resume === 'continue_existing_billing_period';
      return command(id, (subscription) => resume(account, subscription, { resumeAt, continuePeriod }));
    },

    'POST /adjustments': ({ body }) => {
      const { action, reason, transaction_id, tax_mode, items } = parsed(bodies.newAdjustment, body);
      const adjustment = requestAdjustment(account, transactions.get(transaction_id), {
        action,
        reason,
        taxExcluded: tax_mode === 'external',
        items:
          items?.map(({ item_id, type, amount }) => ({ lineId: item_id, type, amount: amount ?? 0 })) ?? null,
      });
      return { status: 201, data: adjustmentPayload(adjustment) };
    },

    'POST /customers/:id/portal-sessions': ({ id: customerId, body }) => {
      const { subscription_ids = [] } = parsed(bodies.portalSession, body);
      const owned = subscriptions.list({ customerId }).map(({ id }) => id);
      const known = owned.length > 0 || transactions.list({ customerId }).length > 0;
      const unknown = known ? subscription_ids.find((id) => !owned.includes(id)) : customerId;
      if (unknown !== undefined) throw new Refusal('not_found', `Entity ${unknown} not found`, 404);
      const id = world.ids.billing('cpls');
      const link = (action: string): string => `${PORTAL}?action=${action}&token=pga_${id.slice(-26)}`;
      const urls = {
        general: { overview: link('overview') },
        subscriptions: subscription_ids.map((subscriptionId) => ({
          id: subscriptionId,
          cancel_subscription: link(`cancel_subscription&subscription_id=${subscriptionId}`),
          update_subscription_payment_method: link(
            `update_subscription_payment_method&subscription_id=${subscriptionId}`,
          ),
        })),
      };
      return { status: 201, data: { id, customer_id: customerId, urls, created_at: world.time.next() } };
    },
  };
}
