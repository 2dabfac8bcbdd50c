import { revisionOf, type SubscriptionFact, type SubscriptionStatus } from '@paddlock/domain/ports';
import { z } from 'zod';
import type { Reading } from '../options.ts';
import { accountIn, stampIn } from '../stamp.ts';
import { id, isRecord, listOf, readerOf, textOrNull } from '../values.ts';
import { highestListPrice, priceAmounts } from './list-price.ts';
import { anything, BILLING, type Carrier, instant, namesOf, period, takenAt } from './values.ts';

/** In the order of a subscription's life, which breaks ties in time. */
const STATUSES: readonly SubscriptionStatus[] = ['trialing', 'active', 'past_due', 'paused', 'canceled'];

const readSubscription = readerOf(
  'subscription',
  z.object({
    id,
    status: z.string(),
    customer_id: id.nullish(),
    transaction_id: id.nullish(),
    custom_data: anything,
    import_meta: anything,
    created_at: instant.nullish(),
    updated_at: instant,
    paused_at: instant.nullish(),
    canceled_at: instant.nullish(),
    current_billing_period: period.nullish(),
    scheduled_change: z.object({ action: id, effective_at: instant, resume_at: instant.nullish() }).nullish(),
    items: listOf(
      z.object({
        quantity: z.int().min(0),
        recurring: z.boolean().nullish(),
        price: z.object({
          id,
          product_id: id,
          name: anything,
          billing_cycle: anything,
          ...priceAmounts.shape,
        }),
        product: anything,
      }),
    ),
  }),
);

export function subscriptionFacts(entity: unknown, reading: Reading, carrier?: Carrier): SubscriptionFact[] {
  const subscription = readSubscription(entity);
  const { customer_id: customerId, scheduled_change: change, updated_at: updatedAt } = subscription;
  const status = STATUSES.find((known) => known === subscription.status);
  const stoppedAt = status === 'paused' ? subscription.paused_at : subscription.canceled_at;
  const stopsAt = status === 'paused' || status === 'canceled' ? (stoppedAt ?? updatedAt) : null;
  const current = subscription.current_billing_period ?? null;
  const named = accountIn(subscription.custom_data, reading.accountField);
  const account = named ?? customerId;
  return [
    {
      type: 'subscription',
      provider: BILLING,
      subscriptionId: subscription.id,
      revision: revisionOf({
        final: status === 'canceled',
        statusRank: status ? STATUSES.indexOf(status) + 1 : 0,
        ...takenAt(updatedAt, carrier),
      }),
      stamp: stampIn(subscription.custom_data),
      fields: {
        ...(status && { state: { status, stopsAt } }),
        items: subscription.items
          .filter(({ recurring, price }) => recurring ?? price.billing_cycle !== null)
          .map(({ price, quantity }) => ({ priceId: price.id, productId: price.product_id, quantity })),
        period: current,
        scheduledChange: change
          ? { action: change.action, effectiveAt: change.effective_at, resumeAt: change.resume_at ?? null }
          : null,
        ...(account && { account, unowned: named === null }),
        ...(subscription.created_at && { startedAt: subscription.created_at }),
        ...(customerId && { customerId }),
      },
      names: subscription.items.map(({ price, product }) => ({
        priceId: price.id,
        ...namesOf(price, product),
      })),
      listPrices: Object.fromEntries(
        subscription.items.map(({ price }) => [price.id, highestListPrice(price)]),
      ),
      ...(status === 'past_due' && current && { unpaidFrom: current.startsAt }),
      firstTransactionId: subscription.transaction_id ?? null,
      continues: classicIdIn(subscription.import_meta),
    },
  ];
}

function classicIdIn(importMeta: unknown): string | null {
  if (!isRecord(importMeta) || importMeta.imported_from !== 'paddle_classic') return null;
  return textOrNull(id, importMeta.external_id);
}
