import type { z } from 'zod';
import type { Plans } from '../../model/plans.ts';
import type { Billing, ChangePreview, PriceList } from '../../model/shapes/billing.ts';
import type { CardLink } from '../../ports/billing-details.ts';
import { refuseIfContinued } from '../../rules/subscriptions/commands.ts';
import { notFound, PaddlockError } from '../../values/errors.ts';
import { accountInput, idInput, parseInput } from '../../values/input.ts';
import { instantAt } from '../../values/time.ts';
import { readOrder } from '../orders/read-orders.ts';
import type { Needs } from '../shared/needs.ts';
import { readSubscription, signedInInput } from '../subscriptions/read-subscription.ts';
import type { ChangeInput } from '../subscriptions/resolve-change.ts';
import { Answers } from './answers.ts';
import { detailsOf, lacks } from './details.ts';
import { invoicesOf } from './invoices.ts';
import { previewChange } from './preview.ts';
import { listPrices, priceQueryInput } from './prices.ts';
import { billingQueryInput, cardChangeKey, readBilling } from './summary.ts';

export const invoiceLinkInput = signedInInput.extend({
  transactionId: idInput.optional().describe('Which payment, for an order that has several'),
});

export interface BillingOperations<Defined extends Plans = Plans> {
  /** Each plan's prices, as Paddle would charge them in that country. It answers even while Paddle is down. */
  prices(query?: z.input<typeof priceQueryInput>): Promise<PriceList<Defined>>;
  /** All that an account's billing page shows. It answers even while Paddle is down: see `missing`. */
  billing(account: string, query?: z.input<typeof billingQueryInput>): Promise<Billing<Defined>>;
  /** What `changeSubscription` would cost with the same input. It changes nothing. */
  previewChange(subscriptionId: string, input: ChangeInput<Defined>): Promise<ChangePreview>;
  /** A checkout that takes a new card, and collects what is past due. */
  createCardLink(subscriptionId: string, input?: z.input<typeof signedInInput>): Promise<CardLink>;
  /** A link to the PDF, which lasts an hour. Make it when the user clicks. */
  createInvoiceLink(orderId: string, input?: z.input<typeof invoiceLinkInput>): Promise<{ url: string }>;
}

export function billingOperations(
  needs: Needs<'database' | 'providers' | 'settings' | 'clock' | 'cache'>,
): BillingOperations {
  const { database, providers, clock } = needs;
  const answers = new Answers(needs);
  return {
    prices: async (query = {}) => listPrices(needs, answers, parseInput(priceQueryInput, query)),

    billing: async (account, query = {}) =>
      readBilling(
        needs,
        answers,
        parseInput(accountInput, account, 'account'),
        parseInput(billingQueryInput, query),
      ),

    previewChange: (id, input) => previewChange(needs, id, input),

    async createCardLink(given, input = {}) {
      const { account } = parseInput(signedInInput, input);
      const subscription = await readSubscription(database, given, account);
      refuseIfContinued(subscription);
      const link = await detailsOf(providers, subscription.provider).cardLink(subscription.id);
      answers.keep(cardChangeKey(subscription.id), true);
      return link;
    },

    async createInvoiceLink(given, input = {}) {
      const { account, transactionId } = parseInput(invoiceLinkInput, input);
      const order = await readOrder(database, given);
      if (account !== undefined && order.account !== account) throw notFound('order', order.id);
      const invoices = invoicesOf(needs, order, instantAt(clock.now()));
      const invoice = invoices.find((each) => (transactionId ?? each.transactionId) === each.transactionId);
      if (invoice === undefined) {
        if (transactionId !== undefined) throw notFound('invoice of this order for', transactionId);
        throw new PaddlockError(
          'conflict',
          `Order ${order.id} has no invoice, since nothing was billed for it`,
        );
      }
      const details = detailsOf(providers, invoice.provider);
      if (!details.invoiceLink) throw lacks(invoice.provider, 'link to an invoice');
      return { url: await details.invoiceLink(invoice.transactionId) };
    },
  };
}
