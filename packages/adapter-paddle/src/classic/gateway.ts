import { ProviderRefusal } from '@paddlock/domain';
import {
  DAY_MS,
  majorUnits,
  type PaymentGateway,
  type Proration,
  type SubscriptionCommand,
} from '@paddlock/domain/ports';
import { z } from 'zod';
import { fromReply } from '../http.ts';
import { link, readerOf } from '../values.ts';
import type { Arguments, ClassicApi } from './api.ts';

const UPDATE = '/subscription/users/update';

const LONGEST_REASON = 255;
const NO_SUCH_SUBSCRIPTION = '119';

const PRORATION_ARGUMENTS: Partial<Record<Proration, Arguments>> = {
  prorated_immediately: { prorate: true, bill_immediately: true },
  prorated_next_billing_period: { prorate: true, bill_immediately: false },
  full_immediately: { prorate: false, bill_immediately: true },
  do_not_bill: { prorate: false, bill_immediately: false },
};

const readPayLink = readerOf('pay link', z.object({ url: link }));

/** No reply says enough to book, so each change reaches the books by its alert. */
export function classicGateway(api: ClassicApi): PaymentGateway {
  return {
    identifiesRefunds: false,
    cancelsAtOnce: false,
    refundConfirmationMs: 7 * DAY_MS,
    sells: (priceId) => /^\d+$/.test(priceId),

    async createPaymentLink({ items, customData }) {
      const { priceId, quantity } = onlyItem(items);
      const reply = await api.write('/product/generate_pay_link', {
        product_id: priceId,
        quantity,
        quantity_variable: 0,
        passthrough: JSON.stringify(customData),
      });
      return { url: fromReply(() => readPayLink(reply)).url, transactionId: null, facts: [] };
    },

    async refund({ transactionId, currency, amount, full, partlyRefunded, reason }) {
      await api.write('/payment/refund', {
        order_id: transactionId,
        reason: shortened(reason),
        // Without an amount Classic refunds the whole payment, and not what is left of it.
        ...((!full || partlyRefunded) && { amount: majorUnits(amount, currency) }),
      });
      // The reply's request id appears in no alert.
      return { adjustmentId: null, facts: [] };
    },

    // Classic's order look-ups give no tax, product or refund identity, so they cannot stand in for an alert.
    findTransaction: async () => [],
    findAdjustments: async () => [],

    async commandSubscription(subscriptionId, command) {
      const [path, parameters] = requestFor(command);
      try {
        await api.write(path, { subscription_id: subscriptionId, ...parameters });
      } catch (error) {
        // The books learn of a cancellation only by its alert, so a retry can come before they do.
        const isGone = error instanceof ProviderRefusal && error.providerCode === NO_SUCH_SUBSCRIPTION;
        if (!(command.action === 'cancel' && isGone && (await isCanceled(api, subscriptionId)))) throw error;
      }
      return [];
    },

    async createPortalLink() {
      throw lacks('customer portal');
    },
  };
}

async function isCanceled(api: ClassicApi, subscriptionId: string): Promise<boolean> {
  const rows = await api.read('/subscription/users', { subscription_id: subscriptionId, state: 'deleted' });
  return Array.isArray(rows) && rows.some((row) => String(row?.subscription_id) === subscriptionId);
}

/** The cut comes before the ledger's tag, by which the refund's alert is recognised. */
function shortened(reason: string): string {
  if (reason.length <= LONGEST_REASON) return reason;
  const tag = reason.slice(reason.lastIndexOf(' ['));
  const start = reason.slice(0, LONGEST_REASON - tag.length - 1);
  return `${start.isWellFormed() ? start : start.slice(0, -1)}…${tag}`;
}

function requestFor(command: SubscriptionCommand): [path: string, parameters: Arguments] {
  if ('effectiveFrom' in command && command.effectiveFrom === 'immediately') {
    throw lacks(`way to ${command.action} before the paid period ends`);
  }
  if ('resumeAt' in command && command.resumeAt !== undefined) throw lacks('way to resume on a set date');
  switch (command.action) {
    case 'cancel':
      return ['/subscription/users_cancel', {}];
    case 'pause':
      return [UPDATE, { pause: true }];
    // The call that withdraws a pause would resume, and charge, a subscription that is already paused.
    case 'withdraw':
      throw lacks('way to withdraw a cancellation; to withdraw a pause, resume the subscription');
    case 'resume':
      return [UPDATE, { pause: false }];
    case 'change': {
      const { priceId, quantity } = onlyItem(command.items);
      // Deferring charges nothing now, and still collects the difference if the trial has just ended.
      const proration =
        PRORATION_ARGUMENTS[command.freeIfUnbilled ? 'prorated_next_billing_period' : command.proration];
      if (!proration) throw lacks(`${command.proration} proration`);
      return [UPDATE, { plan_id: priceId, quantity, ...proration }];
    }
  }
}

function onlyItem<Item>(items: readonly Item[]): Item {
  const [item] = items;
  if (item === undefined || items.length > 1) throw lacks('sale of other than one product or plan');
  return item;
}

function lacks(feature: string): ProviderRefusal {
  return new ProviderRefusal('not_supported', `Paddle Classic has no ${feature}`);
}
