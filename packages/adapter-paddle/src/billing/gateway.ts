import { PaddlockError, ProviderRefusal } from '@paddlock/domain';
import {
  type Fact,
  HOUR_MS,
  MINUTE_MS,
  type PaymentGateway,
  type SubscriptionCommand,
} from '@paddlock/domain/ports';
import { z } from 'zod';
import { fromReply } from '../http.ts';
import type { Reading } from '../options.ts';
import { id, link, listOf, readerOf } from '../values.ts';
import { adjustmentFacts } from './adjustment.ts';
import { type BillingApi, type ListPage, segment } from './api.ts';
import { billingCatalogue } from './catalogue.ts';
import { customerFact } from './customer.ts';
import { subscriptionFacts } from './subscription.ts';
import { transactionFacts } from './transaction.ts';
import { period } from './values.ts';

const MOST_ADJUSTMENT_PAGES = 100;

const readWritten = readerOf(
  'reply',
  z.object({ id, checkout: z.object({ url: z.string().nullish() }).nullish() }),
);
const readStatus = readerOf('subscription', z.object({ status: z.string() }));
const readPeriod = readerOf('subscription', z.object({ current_billing_period: period.nullish() }));
const readIncluded = readerOf('transaction', z.object({ adjustments: listOf(z.unknown()).nullish() }));
const readPortal = readerOf(
  'portal session',
  z.object({ urls: z.object({ general: z.object({ overview: link }) }) }),
);

export function billingGateway(api: BillingApi, reading: Reading): PaymentGateway {
  return {
    identifiesRefunds: true,
    cancelsAtOnce: true,
    refundConfirmationMs: HOUR_MS,
    sells: (priceId) => priceId.startsWith('pri_'),

    async createPaymentLink({ currency, items, customData }) {
      const entity = await api.write('POST', '/transactions', {
        items: itemsOf(items),
        currency_code: currency || undefined,
        custom_data: customData,
      });
      const { id: transactionId, checkout, facts } = written(entity, () => transactionFacts(entity, reading));
      return { url: checkout?.url || null, transactionId, facts };
    },

    async refund({ transactionId, full, lines, reason }) {
      const items = lines
        .filter((line) => line.amount > 0)
        .map((line) => ({ item_id: line.id, type: 'partial', amount: String(line.amount) }));
      if (!full && items.length === 0) {
        throw new ProviderRefusal(
          'no_line_items',
          `A partial refund needs line items, and Paddle named none for ${transactionId}. Refund all of it, or use Paddle's dashboard`,
        );
      }
      const entity = await api.write('POST', '/adjustments', {
        action: 'refund',
        transaction_id: transactionId,
        reason,
        ...(full ? { type: 'full' } : { type: 'partial', items }),
      });
      const { id: adjustmentId, facts } = written(entity, () => adjustmentFacts(entity));
      return { adjustmentId, facts };
    },

    async findTransaction(transactionId) {
      try {
        const entity = await api.get(`/transactions/${segment(transactionId)}`, { include: 'adjustments' });
        return fromReply(() => transactionWithAdjustments(entity, reading));
      } catch (error) {
        if (isNotFound(error)) return [];
        throw error;
      }
    },

    async findAdjustments(transactionId) {
      const facts: Fact[] = [];
      let after: string | null = null;
      for (let count = 0; count < MOST_ADJUSTMENT_PAGES; count++) {
        const { items, next }: ListPage = await api.page('/adjustments', {
          transaction_id: transactionId,
          per_page: '50',
          order_by: 'id[ASC]',
          ...(after !== null && { after }),
        });
        facts.push(...fromReply(() => items.flatMap((entity) => adjustmentFacts(entity))));
        if (next === null) return facts;
        after = next;
      }
      throw new PaddlockError(
        'provider_unavailable',
        `Paddle lists more than ${MOST_ADJUSTMENT_PAGES} pages of adjustments for one transaction`,
      );
    },

    async commandSubscription(subscriptionId, command) {
      const entity = await api.write(...(await requestOf(api, subscriptionId, command)));
      return written(entity, () => subscriptionFacts(entity, reading)).facts;
    },

    async keepBillingDate(subscriptionId, at) {
      const path = `/subscriptions/${segment(subscriptionId)}`;
      const current = await api.get(path);
      const endsAt = fromReply(() => readPeriod(current)).current_billing_period?.endsAt ?? at;
      const moved = Math.abs(Date.parse(endsAt) - Date.parse(at)) >= MINUTE_MS;
      const body = { next_billed_at: at, proration_billing_mode: 'do_not_bill' };
      const entity = moved ? await api.write('PATCH', path, body) : current;
      return written(entity, () => subscriptionFacts(entity, reading)).facts;
    },

    ...billingCatalogue(api),

    async findCustomer(customerId) {
      try {
        const entity = await api.get(`/customers/${segment(customerId)}`);
        return fromReply(() => customerFact(entity));
      } catch (error) {
        if (isNotFound(error)) return null;
        throw error;
      }
    },

    async createPortalLink(customerId, subscriptionId, signIn) {
      const entity = await api.write('POST', `/customers/${segment(customerId)}/portal-sessions`, {
        subscription_ids: [subscriptionId],
      });
      const { overview } = fromReply(() => readPortal(entity)).urls.general;
      return signIn ? overview : withoutSession(overview);
    },
  };
}

/** The seller's portal is named by the path, and the session by the token. No other call gives that path. */
function withoutSession(overview: string): string {
  const { origin, pathname, searchParams } = new URL(overview);
  if (searchParams.has('token')) return origin + pathname;
  throw new PaddlockError(
    'provider_unavailable',
    "Paddle's portal link has no token to take out, so it might sign anyone in",
  );
}

function isNotFound(error: unknown): boolean {
  return error instanceof ProviderRefusal && /(^|_)not_found$/.test(error.providerCode);
}

/** Takes a transaction that was read with `include=adjustments`. */
function transactionWithAdjustments(entity: unknown, reading: Reading): Fact[] {
  const adjustments = readIncluded(entity).adjustments ?? [];
  return [...transactionFacts(entity, reading), ...adjustments.flatMap((each) => adjustmentFacts(each))];
}

/** A reply with an id proves the write. If the rest cannot be read, the write's webhook tells it. */
function written(entity: unknown, translate: () => readonly Fact[]) {
  const proof = fromReply(() => readWritten(entity));
  try {
    return { ...proof, facts: translate() };
  } catch {
    return { ...proof, facts: [] };
  }
}

export async function requestOf(
  api: BillingApi,
  subscriptionId: string,
  command: SubscriptionCommand,
): Promise<Parameters<BillingApi['write']>> {
  const path = `/subscriptions/${segment(subscriptionId)}`;
  const free = command.action === 'change' && command.freeIfUnbilled && takesNoCharge(await api.get(path));
  const [method, suffix, body] = requestFor(free ? { ...command, proration: 'do_not_bill' } : command);
  return [method, path + suffix, body];
}

/** Paddle changes the items of such a subscription only with `do_not_bill`. */
function takesNoCharge(subscription: unknown): boolean {
  const { status } = fromReply(() => readStatus(subscription));
  return status === 'trialing' || status === 'paused';
}

function itemsOf(items: readonly { readonly priceId: string; readonly quantity: number }[]): object[] {
  return items.map(({ priceId, quantity }) => ({ price_id: priceId, quantity }));
}

function requestFor(command: SubscriptionCommand): [method: 'POST' | 'PATCH', suffix: string, body: object] {
  switch (command.action) {
    case 'cancel':
      return ['POST', '/cancel', { effective_from: command.effectiveFrom }];
    case 'pause':
      return ['POST', '/pause', { effective_from: command.effectiveFrom, resume_at: command.resumeAt }];
    case 'resume':
      return ['POST', '/resume', { effective_from: command.resumeAt ?? 'immediately' }];
    case 'withdraw':
      return ['PATCH', '', { scheduled_change: null }];
    case 'change':
      return ['PATCH', '', { items: itemsOf(command.items), proration_billing_mode: command.proration }];
  }
}
