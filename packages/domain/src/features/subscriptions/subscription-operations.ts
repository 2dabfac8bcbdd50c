import { z } from 'zod';
import { recordAction } from '../../model/action.ts';
import { SUBSCRIPTION_STATUSES } from '../../model/fact.ts';
import { subscriptionKey, transactionKey } from '../../model/keys.ts';
import type { Order } from '../../model/shapes/order.ts';
import type { Subscription } from '../../model/shapes/subscription.ts';
import type { SubscriptionRecord } from '../../model/subscription.ts';
import { PRORATIONS, type SubscriptionCommand, TIMINGS } from '../../ports/provider.ts';
import { viewOrder } from '../../rules/orders/order-view.ts';
import { enterRenewal } from '../../rules/renewals/typed-renewal.ts';
import {
  noteDeferredChange,
  ownSubscription,
  refuseIfContinued,
} from '../../rules/subscriptions/commands.ts';
import { linkImport } from '../../rules/subscriptions/link-import.ts';
import { asReported } from '../../rules/subscriptions/record-subscription.ts';
import { viewSubscription } from '../../rules/subscriptions/subscription-view.ts';
import {
  type ActionInput,
  accountInput,
  actionInput,
  amountInput,
  currencyInput,
  idInput,
  instantInput,
  pageInput,
  parseInput,
  quantityInput,
} from '../../values/input.ts';
import type { Page } from '../../values/page.ts';
import { instantAt } from '../../values/time.ts';
import type { GrantOperations } from '../accounts/grant-operations.ts';
import { MOST_ITEMS } from '../orders/checkout.ts';
import { bookReply } from '../shared/book-reply.ts';
import type { Database } from '../shared/database.ts';
import type { Needs } from '../shared/needs.ts';
import { createPortalLink, type PortalLink, portalLinkInput } from './portal-link.ts';

const effectiveFrom = z.enum(TIMINGS).default('next_billing_period');

export const subscriptionQueryInput = pageInput.extend({
  account: accountInput.optional(),
  status: z.enum(SUBSCRIPTION_STATUSES).optional(),
});
export const cancellationInput = actionInput.extend({ effectiveFrom });
export const pauseInput = actionInput.extend({ effectiveFrom, resumeAt: instantInput.optional() });
export const resumptionInput = actionInput.extend({
  resumeAt: instantInput.optional().describe('Default: now'),
});
export const planChangeInput = actionInput.extend({
  items: z
    .array(z.strictObject({ priceId: idInput, quantity: quantityInput }))
    .min(1)
    .max(MOST_ITEMS)
    .describe('Everything that the subscription is to have'),
  proration: z
    .enum(PRORATIONS)
    .optional()
    .describe('Default: `prorated_immediately`, and no charge on trial or while paused'),
});
export const renewalInput = actionInput.extend({
  transactionId: idInput,
  periodEnd: instantInput,
  currency: currencyInput.optional(),
  total: amountInput.default(0),
  tax: amountInput.default(0),
});
export const importLinkInput = actionInput.extend({
  continues: idInput.describe("The Classic subscription's id"),
});

export interface RenewalResult {
  readonly order: Order;
  readonly subscription: Subscription;
  /** False when this transaction already had its order. */
  readonly created: boolean;
}

export interface SubscriptionOperations {
  getSubscription(id: string): Promise<Subscription>;
  listSubscriptions(query?: z.input<typeof subscriptionQueryInput>): Promise<Page<Subscription>>;
  /** Books a renewal by hand. Its webhook, before or after, makes no second one. */
  enterRenewal(id: string, input: z.input<typeof renewalInput>): Promise<RenewalResult>;
  cancelSubscription(id: string, input?: z.input<typeof cancellationInput>): Promise<Subscription>;
  /** On Classic this removes a recurring coupon. */
  pauseSubscription(id: string, input?: z.input<typeof pauseInput>): Promise<Subscription>;
  /** On Classic this removes a recurring coupon. */
  resumeSubscription(id: string, input?: z.input<typeof resumptionInput>): Promise<Subscription>;
  /** Changes the plan or the seats. On Classic this removes a recurring coupon. */
  changeSubscription(id: string, input: z.input<typeof planChangeInput>): Promise<Subscription>;
  /** Takes back a scheduled cancellation or pause. */
  withdrawScheduledChange(id: string, by?: ActionInput): Promise<Subscription>;
  /** A link to Paddle's portal. It signs the user in only if `email`, which you have verified, is the customer's. */
  createPortalLink(id: string, input?: z.input<typeof portalLinkInput>): Promise<PortalLink>;
  /** Says which Classic subscription an imported one continues, where Paddle's ids do not. */
  linkSubscription(id: string, input: z.input<typeof importLinkInput>): Promise<Subscription>;
}

export async function readSubscription(database: Database, given: string): Promise<SubscriptionRecord> {
  const id = parseInput(idInput, given, 'id');
  return ownSubscription((await database.use(({ subscriptions }) => subscriptions.get([id])))[0], id);
}

export function subscriptionOperations(
  needs: Needs<'database' | 'engine' | 'providers' | 'settings' | 'clock' | 'logger'>,
  { revokeSubscription }: Pick<GrantOperations, 'revokeSubscription'>,
): SubscriptionOperations {
  const view = (subscription: SubscriptionRecord): Subscription =>
    viewSubscription(subscription, needs.settings, instantAt(needs.clock.now()));

  async function askPaddle(
    given: string,
    command: SubscriptionCommand & z.output<typeof actionInput>,
  ): Promise<Subscription> {
    const before = await readSubscription(needs.database, given);
    const { id, provider } = before;
    refuseIfContinued(before);
    const facts = await needs.providers.gateway(provider).commandSubscription(id, command);
    const after = await bookReply(needs, id, facts, (books) => {
      const subscription = books.subscriptions.get(id);
      recordAction(subscription, books.now, `asked Paddle to ${command.action}`, command);
      return subscription;
    });
    return view(after ?? asReported(before, facts));
  }

  return {
    getSubscription: async (id) => view(await readSubscription(needs.database, id)),

    async listSubscriptions(query = {}) {
      const parsed = parseInput(subscriptionQueryInput, query);
      const { data, next } = await needs.database.use(({ subscriptions }) => subscriptions.list(parsed));
      return { data: data.filter(({ account }) => account !== null).map(view), next };
    },

    async enterRenewal(given, input) {
      const id = parseInput(idInput, given, 'id');
      const renewal = parseInput(renewalInput, input);
      return needs.engine.change({
        keys: [subscriptionKey(id), transactionKey(renewal.transactionId)],
        decide(books) {
          const subscription = ownSubscription(books.subscriptions.get(id), id);
          const { order, created } = enterRenewal(books, subscription, renewal);
          if (created) recordAction(order, books.now, 'entered by hand', renewal);
          return { order, subscription, created };
        },
        answer: ({ order, subscription, created }) => ({
          order: viewOrder(order),
          subscription: view(subscription),
          created,
        }),
      });
    },

    async cancelSubscription(given, input = {}) {
      const command = { action: 'cancel', ...parseInput(cancellationInput, input) } as const;
      if (command.effectiveFrom !== 'immediately') return askPaddle(given, command);
      const { id, provider, fields } = await readSubscription(needs.database, given);
      if (needs.providers.gateway(provider).cancelsAtOnce) return askPaddle(id, command);
      // Paddle stops the billing, and a revocation the access. If the second fails, a retry finishes it.
      if (fields.state?.value.status !== 'canceled')
        await askPaddle(id, { ...command, effectiveFrom: 'next_billing_period' });
      return revokeSubscription(id, { actor: command.actor, note: command.note });
    },
    pauseSubscription: async (id, input = {}) =>
      askPaddle(id, { action: 'pause', ...parseInput(pauseInput, input) }),
    resumeSubscription: async (id, input = {}) =>
      askPaddle(id, { action: 'resume', ...parseInput(resumptionInput, input) }),
    async changeSubscription(given, input) {
      const { proration, ...change } = parseInput(planChangeInput, input);
      const { id, status } = view(await readSubscription(needs.database, given));
      // Noted first, since Paddle may make the change and its reply be lost.
      if (proration?.endsWith('next_billing_period')) {
        await needs.engine.change({
          keys: [subscriptionKey(id)],
          decide: (books) => noteDeferredChange(books.subscriptions.get(id), change.items, books.now),
        });
      }
      return askPaddle(id, {
        action: 'change',
        ...change,
        proration: proration ?? 'prorated_immediately',
        freeIfUnbilled: proration === undefined && (status === 'trialing' || status === 'paused'),
      });
    },
    withdrawScheduledChange: async (id, by = {}) =>
      askPaddle(id, { action: 'withdraw', ...parseInput(actionInput, by) }),

    async createPortalLink(id, input = {}) {
      const vouched = parseInput(portalLinkInput, input);
      return createPortalLink(needs, await readSubscription(needs.database, id), vouched);
    },

    async linkSubscription(given, input) {
      const id = parseInput(idInput, given, 'id');
      const link = parseInput(importLinkInput, input);
      return needs.engine.change({
        keys: [subscriptionKey(id), subscriptionKey(link.continues)],
        decide(books) {
          const successor = ownSubscription(books.subscriptions.get(id), id);
          const predecessor = ownSubscription(books.subscriptions.get(link.continues), link.continues);
          if (linkImport(books, successor, predecessor))
            recordAction(successor, books.now, `linked to ${predecessor.id}`, link);
          return successor;
        },
        answer: view,
      });
    },
  };
}
