import { z } from 'zod';
import { type AccessRules, accessOf } from '../entitlements/access.ts';
import { BLOCKS } from '../entitlements/grant.ts';
import { instantOutput, periodOutput } from '../output.ts';
import { SUBSCRIPTION_STATUSES } from '../providers/fact.ts';
import { type SubscriptionState, stateOf } from './state.ts';
import type { SubscriptionRecord } from './subscription.ts';

export const subscriptionSchema = z.object({
  id: z.string(),
  provider: z.string(),
  account: z.string(),
  status: z.enum(SUBSCRIPTION_STATUSES),
  items: z.array(z.object({ priceId: z.string(), productId: z.string(), quantity: z.int() })),
  paidThrough: instantOutput.nullable().describe('Moves on payment only'),
  currentPeriod: periodOutput.nullable(),
  scheduledChange: z
    .object({ action: z.string(), effectiveAt: instantOutput, resumeAt: instantOutput.nullable() })
    .nullable(),
  accessUntil: instantOutput.nullable().describe('With slack or grace. Null when it grants nothing'),
  blockedBy: z.enum(BLOCKS).nullable().describe('Why it grants nothing, whatever its status'),
  firstOrderId: z.string().nullable(),
  continues: z.string().nullable().describe('The Classic subscription that it was imported from'),
  continuedBy: z.string().nullable().describe('The Billing subscription that took it over'),
});

export type Subscription = z.output<typeof subscriptionSchema>;

/** Null until that order is on the books. */
export function firstOrderIdOf({ origin }: SubscriptionRecord): string | null {
  return origin?.account ? origin.orderId : null;
}

export function viewSubscription(
  subscription: SubscriptionRecord,
  rules: AccessRules,
  state: SubscriptionState = stateOf(subscription),
): Subscription {
  const { id, provider, account, continues, continuedBy } = subscription;
  return {
    id,
    provider: provider ?? '',
    account: account ?? '',
    status: state.status,
    items: state.items.map(({ priceId, productId, quantity }) => ({ priceId, productId, quantity })),
    paidThrough: state.paidThrough,
    currentPeriod: state.period && { ...state.period },
    scheduledChange: state.scheduledChange && { ...state.scheduledChange },
    accessUntil: continuedBy === null ? accessOf(state, rules).until : null,
    blockedBy: state.block,
    firstOrderId: firstOrderIdOf(subscription),
    continues,
    continuedBy,
  };
}
