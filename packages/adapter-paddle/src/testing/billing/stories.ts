import type { Story } from '../events.ts';
import { Refusal } from '../refusal.ts';
import type { Holdings } from '../shelf.ts';
import type { Account } from './account.ts';
import {
  credit,
  type DisputeOptions,
  decide,
  dispute,
  type RefundOptions,
  refundInDashboard,
  reverse,
} from './adjustments.ts';
import {
  addPrice,
  addStarterPrices,
  chooseItems,
  type ItemChoice,
  type PriceOptions,
  type StarterPrices,
} from './catalogue.ts';
import { type ChangeOptions, change } from './changes.ts';
import { changeCard, chargeOnce, type RenewalOptions, recover, renew } from './charges.ts';
import { type CustomerChange, updateCustomer } from './customers.ts';
import { addDiscount, type DiscountOptions } from './discounts.ts';
import { type InvoiceOptions, issueInvoice, markOverdue } from './invoices.ts';
import {
  applyScheduledChange,
  type CancelOptions,
  cancel,
  expireTrial,
  extend,
  type PauseOptions,
  pause,
  type ResumeOptions,
  resume,
  withdrawScheduledChange,
} from './lifecycle.ts';
import type { Adjustment, Customer, Discount, Price, Subscription, Transaction } from './records.ts';
import {
  type Buyer,
  type CheckoutOptions,
  cancelTransaction,
  capture,
  complete,
  decline,
  draft,
  isCardless,
  makeReady,
  reviseCheckout,
} from './transactions.ts';

export type TransactionStory = Story<{
  transactionId: string;
  subscriptionId: string | null;
  customerId: string | null;
}>;
/** `transactionId` is null when nothing was billed. */
export type SubscriptionStory = Story<{ subscriptionId: string; transactionId: string | null }>;
export type AdjustmentStory = Story<{ adjustmentId: string; transactionId: string }>;

/** False stops at `transaction.paid`, for `complete` to finish. */
type Completion = { readonly complete?: boolean };

export interface FakeBilling {
  /** 49 USD once; 10 USD a month, 100 a year, and monthly after a 14-day trial (one product); 1500 JPY once. */
  readonly prices: StarterPrices;
  addPrice(options: PriceOptions): Price;
  addDiscount(options: DiscountOptions): Discount;

  /** A whole checkout: opened, paid and completed. */
  buy(options: CheckoutOptions & Completion): TransactionStory;
  /** `buy` for a basket with a recurring price, so `subscriptionId` is never null. */
  subscribe(options: CheckoutOptions): TransactionStory & { readonly subscriptionId: string };
  openCheckout(options: CheckoutOptions): TransactionStory;
  /** The buyer picks other seats or another price. A transaction made through the API refuses. */
  changeItems(transactionId: string, items: readonly ItemChoice[]): TransactionStory;
  decline(transactionId: string): TransactionStory;
  /** Pays and completes. The buyer's details apply to a transaction made through the API. */
  pay(transactionId: string, options?: Buyer & Completion): TransactionStory;
  complete(transactionId: string): TransactionStory;
  cancelTransaction(transactionId: string): TransactionStory;

  /** Issues an invoice, which starts its subscription at once. `pay` or `cancelTransaction` settles it. */
  invoice(options: InvoiceOptions): TransactionStory;
  /** The invoice's terms have run out: it and its subscription become past due. */
  overdue(transactionId: string): TransactionStory;

  /** Bills the next period, or ends a trial. It does not move the clock. */
  renew(subscriptionId: string, options?: RenewalOptions): TransactionStory;
  /** Pays what is past due. */
  recover(subscriptionId: string): TransactionStory;
  /** Seats or plan. Another billing cycle starts a new period. */
  change(subscriptionId: string, options: ChangeOptions): SubscriptionStory;
  /** The card is declined at the next change asked for through the API. */
  declineNextChange(subscriptionId: string): void;
  /** Lengthens the trial or the period, for free. */
  extend(subscriptionId: string, options: { readonly days: number }): SubscriptionStory;
  /** Cancels a cardless trial at its end. `changeCard` would have let it renew. */
  expireTrial(subscriptionId: string): SubscriptionStory;
  charge(subscriptionId: string, options: { readonly items: readonly ItemChoice[] }): TransactionStory;
  changeCard(subscriptionId: string, options?: Pick<Buyer, 'card'>): TransactionStory;
  pause(subscriptionId: string, options?: PauseOptions): SubscriptionStory;
  resume(subscriptionId: string, options?: ResumeOptions): SubscriptionStory;
  cancel(subscriptionId: string, options?: CancelOptions): SubscriptionStory;
  withdrawScheduledChange(subscriptionId: string): SubscriptionStory;
  applyScheduledChange(subscriptionId: string): SubscriptionStory;

  /** A refund from Paddle's dashboard: created, then approved. */
  refund(transactionId: string, options?: RefundOptions): AdjustmentStory;
  approve(adjustmentId: string): AdjustmentStory;
  reject(adjustmentId: string): AdjustmentStory;
  /** Lowers what an open invoice asks for. On a payment, it goes to the customer's balance. */
  credit(transactionId: string, options?: { readonly amount?: number }): AdjustmentStory;
  chargebackWarning(transactionId: string, options?: DisputeOptions): AdjustmentStory;
  chargeback(transactionId: string, options?: DisputeOptions): AdjustmentStory;
  /** Reverses a credit, warning or chargeback. `announceOriginal: false` omits the original's update. */
  reverse(adjustmentId: string, options?: { readonly announceOriginal?: boolean }): AdjustmentStory;

  updateCustomer(customerId: string, change: CustomerChange): Story<{ customerId: string }>;

  /** A sale as Paddle's simulator sends it: signed, but unknown to the API. */
  simulate(options: CheckoutOptions): TransactionStory;

  readonly customers: Holdings<Customer>;
  readonly transactions: Holdings<Transaction>;
  readonly subscriptions: Holdings<Subscription>;
  readonly adjustments: Holdings<Adjustment>;
}

export function billingStories(account: Account): FakeBilling {
  const { customers, transactions, subscriptions, adjustments, world } = account;
  const ofTransaction = (act: () => Transaction): TransactionStory =>
    world.log.record(() => {
      const { id, subscriptionId, customerId } = act();
      return { transactionId: id, subscriptionId, customerId };
    });
  const ofAdjustment = (act: () => Adjustment): AdjustmentStory =>
    world.log.record(() => {
      const { id, transactionId } = act();
      return { adjustmentId: id, transactionId };
    });
  const ofSubscription =
    <Options extends unknown[]>(
      act: (account: Account, subscription: Subscription, ...options: Options) => Transaction | null,
    ) =>
    (subscriptionId: string, ...options: Options): SubscriptionStory =>
      world.log.record(() => ({
        subscriptionId,
        transactionId: act(account, subscriptions.get(subscriptionId), ...options)?.id ?? null,
      }));
  const buy: FakeBilling['buy'] = (options) =>
    ofTransaction(() => {
      // A cardless trial has no checkout: the seller starts it through the API.
      const origin = isCardless(chooseItems(account, options.items)) ? 'api' : 'web';
      return pay(account, draft(account, origin, options), options);
    });

  return {
    prices: addStarterPrices(account),
    addPrice: (options) => addPrice(account, options),
    addDiscount: (options) => addDiscount(account, options),

    buy,
    subscribe(options) {
      if (chooseItems(account, options.items).every(({ price }) => price.cycle === null)) {
        throw new Refusal('bad_request', 'subscribe needs a recurring price; for a one-time sale, use buy');
      }
      const sale = buy({ ...options, complete: true });
      return { ...sale, subscriptionId: sale.subscriptionId as string };
    },
    openCheckout: (options) =>
      ofTransaction(() => makeReady(account, draft(account, 'web', options), options)),
    changeItems: (id, items) => ofTransaction(() => reviseCheckout(account, transactions.get(id), { items })),
    decline: (id) => ofTransaction(() => decline(account, transactions.get(id))),
    pay: (id, options) => ofTransaction(() => pay(account, transactions.get(id), options)),
    complete: (id) => ofTransaction(() => complete(account, transactions.get(id))),
    cancelTransaction: (id) => ofTransaction(() => cancelTransaction(account, transactions.get(id))),

    invoice: (options) => ofTransaction(() => issueInvoice(account, options)),
    overdue: (id) => ofTransaction(() => markOverdue(account, transactions.get(id))),

    renew: (id, options) => ofTransaction(() => renew(account, subscriptions.get(id), options)),
    recover: (id) => ofTransaction(() => recover(account, subscriptions.get(id))),
    change: ofSubscription(change),
    declineNextChange: (id) => void account.declining.add(subscriptions.get(id).id),
    extend: ofSubscription(extend),
    expireTrial: ofSubscription(expireTrial),
    charge: (id, { items }) => ofTransaction(() => chargeOnce(account, subscriptions.get(id), items)),
    changeCard: (id, options) => ofTransaction(() => changeCard(account, subscriptions.get(id), options)),
    pause: ofSubscription(pause),
    resume: ofSubscription(resume),
    cancel: ofSubscription(cancel),
    withdrawScheduledChange: ofSubscription(withdrawScheduledChange),
    applyScheduledChange: ofSubscription(applyScheduledChange),

    refund: (id, options) => ofAdjustment(() => refundInDashboard(account, transactions.get(id), options)),
    approve: (id) => ofAdjustment(() => decide(account, adjustments.get(id), 'approved')),
    reject: (id) => ofAdjustment(() => decide(account, adjustments.get(id), 'rejected')),
    credit: (id, options) => ofAdjustment(() => credit(account, transactions.get(id), options)),
    chargebackWarning: (id, options) =>
      ofAdjustment(() => dispute(account, transactions.get(id), 'chargeback_warning', options)),
    chargeback: (id, options) =>
      ofAdjustment(() => dispute(account, transactions.get(id), 'chargeback', options)),
    reverse: (id, options) => ofAdjustment(() => reverse(account, adjustments.get(id), options)),

    updateCustomer: (id, changes) =>
      world.log.record(() => ({ customerId: updateCustomer(account, customers.get(id), changes).id })),

    simulate(options) {
      const simulator = account.catalogueIn(world);
      simulator.simulating = true;
      return ofTransaction(() => pay(simulator, draft(simulator, 'web', options)));
    },

    customers,
    transactions,
    subscriptions,
    adjustments,
  };
}

function pay(account: Account, transaction: Transaction, options: Buyer & Completion = {}): Transaction {
  const paid = capture(account, transaction, options);
  return options.complete === false ? paid : complete(account, paid);
}
