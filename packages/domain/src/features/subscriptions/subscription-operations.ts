import { z } from 'zod';
import { recordAction } from '../../model/action.ts';
import { SUBSCRIPTION_STATUSES } from '../../model/fact.ts';
import { subscriptionKey, transactionKey } from '../../model/keys.ts';
import type { Plans } from '../../model/plans.ts';
import type { Order } from '../../model/shapes/order.ts';
import type { Subscription } from '../../model/shapes/subscription.ts';
import type { SubscriptionRecord } from '../../model/subscription.ts';
import { type SubscriptionCommand, TIMINGS } from '../../ports/provider.ts';
import { viewOrder } from '../../rules/orders/order-view.ts';
import { enterRenewal } from '../../rules/renewals/typed-renewal.ts';
import { ownSubscription } from '../../rules/subscriptions/commands.ts';
import { linkImport } from '../../rules/subscriptions/link-import.ts';
import { viewSubscription } from '../../rules/subscriptions/subscription-view.ts';
import {
  accountInput,
  actionInput,
  amountInput,
  currencyInput,
  idInput,
  instantInput,
  pageInput,
  parseInput,
} from '../../values/input.ts';
import type { Page } from '../../values/page.ts';
import { instantAt } from '../../values/time.ts';
import type { GrantOperations } from '../accounts/grant-operations.ts';
import type { ForBooking, Needs } from '../shared/needs.ts';
import { askPaddle } from './ask-paddle.ts';
import { changeSubscription, withdrawScheduledChange } from './change-subscription.ts';
import { createPortalLink, type PortalLink, portalLinkInput } from './portal-link.ts';
import { ownedActionInput, readSubscription } from './read-subscription.ts';
import { type ChangeInput, planChangeInput } from './resolve-change.ts';

const effectiveFrom = z.enum(TIMINGS).default('next_billing_period');

export const subscriptionQueryInput = pageInput.extend({
  account: accountInput.optional(),
  status: z.enum(SUBSCRIPTION_STATUSES).optional(),
});
export const cancellationInput = ownedActionInput.extend({ effectiveFrom });
export const pauseInput = ownedActionInput.extend({ effectiveFrom, resumeAt: instantInput.optional() });
export const resumptionInput = ownedActionInput.extend({
  resumeAt: instantInput.optional().describe('Default: now'),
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

export interface SubscriptionOperations<Defined extends Plans = Plans> {
  getSubscription(id: string): Promise<Subscription>;
  listSubscriptions(query?: z.input<typeof subscriptionQueryInput>): Promise<Page<Subscription>>;
  /** Books a renewal by hand. Its webhook, before or after, makes no second one. */
  enterRenewal(id: string, input: z.input<typeof renewalInput>): Promise<RenewalResult>;
  cancelSubscription(id: string, input?: z.input<typeof cancellationInput>): Promise<Subscription>;
  /** On Classic this removes a recurring coupon. */
  pauseSubscription(id: string, input?: z.input<typeof pauseInput>): Promise<Subscription>;
  /** On Classic this removes a recurring coupon. */
  resumeSubscription(id: string, input?: z.input<typeof resumptionInput>): Promise<Subscription>;
  /** Changes the plan or the seats, at once or at the period's end. On Classic this removes a recurring coupon. */
  changeSubscription(id: string, input: ChangeInput<Defined>): Promise<Subscription>;
  /** Takes back a scheduled cancellation, pause or change of plan. */
  withdrawScheduledChange(id: string, by?: z.input<typeof ownedActionInput>): Promise<Subscription>;
  /** A link to Paddle's portal. It signs the user in only if `email`, which you have verified, is the customer's. */
  createPortalLink(id: string, input?: z.input<typeof portalLinkInput>): Promise<PortalLink>;
  /** Says which Classic subscription an imported one continues, where Paddle's ids do not. */
  linkSubscription(id: string, input: z.input<typeof importLinkInput>): Promise<Subscription>;
}

export function subscriptionOperations(
  needs: Needs<ForBooking>,
  { revokeSubscription }: Pick<GrantOperations, 'revokeSubscription'>,
): SubscriptionOperations {
  const view = (subscription: SubscriptionRecord): Subscription =>
    viewSubscription(subscription, needs.settings, instantAt(needs.clock.now()));

  async function send(
    given: string,
    command: SubscriptionCommand & z.output<typeof ownedActionInput>,
  ): Promise<Subscription> {
    const before = await readSubscription(needs.database, given, command.account);
    return view(await askPaddle(needs, before, command, command));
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
      if (command.effectiveFrom !== 'immediately') return send(given, command);
      const { id, provider, fields } = await readSubscription(needs.database, given, command.account);
      if (needs.providers.gateway(provider).cancelsAtOnce) return send(id, command);
      // Paddle stops the billing, and a revocation the access. If the second fails, a retry finishes it.
      if (fields.state?.value.status !== 'canceled')
        await send(id, { ...command, effectiveFrom: 'next_billing_period' });
      return revokeSubscription(id, { actor: command.actor, note: command.note });
    },
    pauseSubscription: async (id, input = {}) =>
      send(id, { action: 'pause', ...parseInput(pauseInput, input) }),
    resumeSubscription: async (id, input = {}) =>
      send(id, { action: 'resume', ...parseInput(resumptionInput, input) }),
    async changeSubscription(id, input) {
      const change = parseInput(planChangeInput, input);
      return view(
        await changeSubscription(needs, await readSubscription(needs.database, id, change.account), change),
      );
    },
    async withdrawScheduledChange(id, input = {}) {
      const by = parseInput(ownedActionInput, input);
      return view(
        await withdrawScheduledChange(needs, await readSubscription(needs.database, id, by.account), by),
      );
    },

    async createPortalLink(id, input = {}) {
      const vouched = parseInput(portalLinkInput, input);
      return createPortalLink(needs, await readSubscription(needs.database, id, vouched.account), vouched);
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
