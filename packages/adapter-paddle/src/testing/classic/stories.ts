import type { Account } from '../billing/account.ts';
import type { Story } from '../events.ts';
import { Refusal } from '../refusal.ts';
import type { Holdings } from '../shelf.ts';
import { disputed, fulfillment, reviewed } from './alerts.ts';
import { type ImportOptions, importIntoBilling } from './migration.ts';
import type {
  ClassicOrder,
  ClassicProduct,
  ClassicRefund,
  ClassicReview,
  ClassicSubscription,
  PayLink,
} from './records.ts';
import { decide, type RefundTerms, requestRefund } from './refunds.ts';
import { addProduct, type ClassicBuyer, type ProductOptions, type SaleOptions, sell } from './sales.ts';
import {
  applyScheduledChange,
  cancel,
  change,
  extend,
  type PlanChange,
  pause,
  type ResumeOptions,
  recover,
  renew,
  resume,
} from './subscriptions.ts';
import type { Vendor } from './vendor.ts';

export type OrderStory = Story<{ orderId: string; subscriptionId: string | null; userId: string }>;
/** `orderId` is null when nothing was paid. */
export type PlanStory = Story<{ subscriptionId: string; orderId: string | null }>;
export type RefundStory = Story<{ refundId: string; orderId: string }>;
export type ReviewStory = Story<{ reviewId: string; orderId: string }>;

export interface FakeClassic {
  /** The same terms as `billing.prices`. */
  readonly products: Record<'oneTime' | 'monthly' | 'annual' | 'trial' | 'yen', ClassicProduct>;
  addProduct(options: ProductOptions): ClassicProduct;

  /** A one-off sale, or the sign-up to a plan. */
  buy(options: SaleOptions): OrderStory;
  /** Pays a link made through the API. As at Paddle, a link can be paid again. */
  pay(url: string, options?: ClassicBuyer): OrderStory;
  fulfill(orderId: string): OrderStory;

  /** Bills the next period, or ends a trial. It does not move the clock. */
  renew(subscriptionId: string, options?: { readonly outcome?: 'paid' | 'failed' }): PlanStory;
  recover(subscriptionId: string): PlanStory;
  change(subscriptionId: string, options: PlanChange): PlanStory;
  /** From the next bill date, which `applyScheduledChange` brings; at once when past due. */
  pause(subscriptionId: string): PlanStory;
  applyScheduledChange(subscriptionId: string): PlanStory;
  resume(subscriptionId: string, options?: ResumeOptions): PlanStory;
  /** Lengthens the trial or the period, for free. */
  extend(subscriptionId: string, options: { readonly days: number }): PlanStory;
  /** Access lasts to the next bill date. */
  cancel(subscriptionId: string): PlanStory;
  /** Later alerts of the user's subscriptions carry the new email. It sends none itself. */
  changeEmail(userId: string, email: string): void;
  /** Gives the id of the new Billing subscription. */
  importIntoBilling(
    subscriptionId: string,
    options?: ImportOptions,
  ): Story<{ subscriptionId: string; customerId: string }>;

  /** A refund from Paddle's dashboard, approved at once. */
  refund(orderId: string, options?: RefundTerms): RefundStory;
  /** Approves a request made through the API. `reason` replaces the one that was sent. */
  approve(refundId: string, options?: { readonly reason?: string }): RefundStory;
  /** Sends no alert. */
  reject(refundId: string): RefundStory;
  dispute(orderId: string): OrderStory;
  /** Paddle won it. */
  closeDispute(orderId: string): OrderStory;
  /** Flags a sale as high-risk. */
  review(orderId: string): ReviewStory;
  closeReview(reviewId: string, status: 'accepted' | 'rejected'): ReviewStory;

  readonly orders: Holdings<ClassicOrder>;
  readonly subscriptions: Holdings<ClassicSubscription>;
  readonly refunds: Holdings<ClassicRefund>;
  readonly reviews: Holdings<ClassicReview>;
  readonly payLinks: Holdings<PayLink>;
}

export function classicStories(vendor: Vendor, account: Account): FakeClassic {
  const { orders, subscriptions, refunds, reviews, payLinks, world } = vendor;
  const ofOrder = (act: () => ClassicOrder): OrderStory =>
    world.log.record(() => {
      const { id, subscriptionId, userId } = act();
      return { orderId: id, subscriptionId, userId };
    });
  const ofRefund = (act: () => ClassicRefund): RefundStory =>
    world.log.record(() => {
      const { id, orderId } = act();
      return { refundId: id, orderId };
    });
  const ofPlan =
    <Options extends unknown[]>(
      act: (vendor: Vendor, subscription: ClassicSubscription, ...options: Options) => ClassicOrder | null,
    ) =>
    (subscriptionId: string, ...options: Options): PlanStory =>
      world.log.record(() => ({
        subscriptionId,
        orderId: act(vendor, subscriptions.get(subscriptionId), ...options)?.id ?? null,
      }));
  const announce = (name: string, order: ClassicOrder, fields: () => Record<string, string>): OrderStory =>
    ofOrder(() => {
      vendor.emit(name, order.id, fields);
      return orders.put(order);
    });
  const saveReview = (name: string, review: ClassicReview): ReviewStory => {
    const order = orders.get(review.orderId);
    const { events } = announce(name, order, () => reviewed(review, order));
    return { reviewId: reviews.put(review).id, orderId: order.id, events };
  };

  return {
    products: {
      oneTime: addProduct(vendor, { amount: 4900 }),
      monthly: addProduct(vendor, { amount: 1000, interval: 'month' }),
      annual: addProduct(vendor, { amount: 10_000, interval: 'year' }),
      trial: addProduct(vendor, { amount: 1000, interval: 'month', trialDays: 14 }),
      yen: addProduct(vendor, { amount: 1500, currency: 'JPY' }),
    },
    addProduct: (options) => addProduct(vendor, options),

    buy: (options) => ofOrder(() => sell(vendor, options)),
    pay: (url, buyer) => ofOrder(() => sell(vendor, { ...buyer, ...payLinks.get(url) })),
    fulfill(orderId) {
      const order = orders.get(orderId);
      return announce('fulfillment', order, () => fulfillment(order));
    },

    renew: (id, { outcome = 'paid' } = {}) => ofPlan(renew)(id, outcome),
    recover: ofPlan(recover),
    change: ofPlan(change),
    pause: ofPlan(pause),
    applyScheduledChange: ofPlan(applyScheduledChange),
    resume: ofPlan(resume),
    extend: ofPlan(extend),
    cancel: ofPlan(cancel),
    changeEmail(userId, email) {
      for (const subscription of subscriptions.list({ userId }))
        subscriptions.put({ ...subscription, email });
    },
    importIntoBilling: (subscriptionId, options) =>
      world.log.record(() => {
        const { id, customerId } = importIntoBilling(account, subscriptions.get(subscriptionId), options);
        return { subscriptionId: id, customerId };
      }),

    refund: (id, options = {}) =>
      ofRefund(() => decide(vendor, requestRefund(vendor, orders.get(id), options), 'approved')),
    approve: (id, options) => ofRefund(() => decide(vendor, refunds.get(id), 'approved', options?.reason)),
    reject: (id) => ofRefund(() => decide(vendor, refunds.get(id), 'rejected')),
    dispute(orderId) {
      const order = orders.get(orderId);
      return announce('payment_dispute_created', { ...order, openDisputes: order.openDisputes + 1 }, () =>
        disputed(order, 'open'),
      );
    },
    closeDispute(orderId) {
      const order = orders.get(orderId);
      if (order.openDisputes === 0) throw new Refusal('bad_request', `Order ${orderId} has no open dispute`);
      return announce('payment_dispute_closed', { ...order, openDisputes: order.openDisputes - 1 }, () =>
        disputed(order, 'closed'),
      );
    },
    review: (orderId) =>
      saveReview('high_risk_transaction_created', {
        id: world.ids.classic(),
        orderId,
        status: 'pending',
        createdAt: world.time.next(),
      }),
    closeReview: (reviewId, status) =>
      saveReview('high_risk_transaction_updated', { ...reviews.get(reviewId), status }),

    orders,
    subscriptions,
    refunds,
    reviews,
    payLinks,
  };
}
