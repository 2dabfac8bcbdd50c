import type { Paddlock } from '@paddlock/domain';
import { DAY_MS, SECOND_MS } from '@paddlock/domain/ports';
import { expect } from 'vitest';
import { eventsOf } from '../support/seller.ts';
import type { Shop } from '../support/shop.ts';

export type ProviderName = 'billing' | 'classic';

/** Sets the scene on a sound node, and returns the step to sabotage. That step must be safe to repeat. */
export type Flow = (customer: Customer) => Promise<(node: Paddlock) => Promise<unknown>>;

const PERIOD_DAYS = 30;

/** A new account with one subscription, so that runs can share a database. */
export function customerOf(shop: Shop, provider: ProviderName, account: string) {
  const { paddle, paddlock } = shop;
  const terms = { amount: 1000, interval: 'day', frequency: PERIOD_DAYS } as const;
  const priceId = (provider === 'billing' ? paddle.billing.addPrice(terms) : paddle.classic.addProduct(terms))
    .id;
  const stamp = { paddlock_store: 'main', paddlock_attempt: account };
  const checkOut = (node: Paddlock) =>
    node.checkout({ attemptId: account, account, currency: 'USD', items: [{ priceId, quantity: 1 }] });
  const pay = () =>
    provider === 'billing'
      ? paddle.billing.buy({ items: [{ priceId }], customData: stamp, taxRate: 0.2 })
      : paddle.classic.buy({ productId: priceId, passthrough: stamp, taxRate: 0.2 });
  async function subscribe() {
    const { order } = await checkOut(paddlock);
    const { subscriptionId } = await shop.deliver(essentials(pay()));
    await paddlock.runDue();
    return { orderId: order.id, subscriptionId };
  }
  return { shop, provider, account, checkOut, pay, subscribe };
}

export type Customer = ReturnType<typeof customerOf>;

/** The other events of a transaction take the same steps as these. */
function essentials<Story extends { events: { type: string }[] }>(story: Story): Story {
  const passedOver = /^transaction\.(created|ready|billed|updated)$|^subscription\.activated$/;
  return { ...story, events: story.events.filter(({ type }) => !passedOver.test(type)) };
}

async function renew({ shop, provider, subscribe }: Customer) {
  const { subscriptionId } = await subscribe();
  shop.clock.advance(PERIOD_DAYS * DAY_MS);
  return essentials(shop.paddle[provider].renew(subscriptionId));
}

const askRefund = (node: Paddlock, orderId: string, account: string) =>
  node.refund(orderId, { requestId: 'first', amount: 500, reason: `Asked by ${account}.` });

export const FLOWS: Record<string, Flow> = {
  async checkout({ checkOut }) {
    return checkOut;
  },
  async 'checkout after its payment'({ shop, pay, checkOut }) {
    await shop.deliver(essentials(pay()));
    return checkOut;
  },
  async payment({ shop, pay, checkOut }) {
    await checkOut(shop.paddlock);
    const story = essentials(pay());
    return (node) => shop.deliver(story, node);
  },
  /** Two events of one order, an event that cannot be read, and an event whose order is locked. */
  async batch({ shop, account, pay, checkOut }) {
    const { paddle, paddlock } = shop;
    const paymentsOf = (story) => eventsOf(story, 'transaction.paid', 'transaction.completed');
    await checkOut(paddlock);
    const [paid, completed] = paymentsOf(pay());
    const [earlier, contended] = paymentsOf(
      paddle.billing.buy({ items: [paddle.billing.addPrice({ amount: 700 })] }),
    );
    const { orderId } = await shop.receive(earlier);
    const unreadable = {
      ...paid,
      payload: () => ({ ...paid.payload(), event_id: `evt_${account}`, data: {} }),
    };
    return async (node) => {
      const mutex = paddlock.orderMutex(orderId);
      expect(await mutex.acquire()).toBe(true);
      const answers = [paid, completed, unreadable, contended].map((event) => shop.receive(event, node));
      const answered = Promise.allSettled(answers);
      await Promise.allSettled(answers.slice(0, -1));
      await mutex.release();
      await answered;
      const statuses = (await Promise.all(answers)).map(({ status }) => status);
      expect(statuses).toEqual(['applied', 'applied', 'failed', 'applied']);
      expect((await paddlock.getOrder(orderId)).payments).toMatchObject([{ status: 'completed' }]);
    };
  },
  async renewal(customer) {
    const story = await renew(customer);
    return (node) => customer.shop.deliver(story, node);
  },
  async refund({ subscribe, account }) {
    const { orderId } = await subscribe();
    return (node) => askRefund(node, orderId, account);
  },
  async 'refund webhook'({ shop, provider, subscribe }) {
    const { payments } = await shop.paddlock.getOrder((await subscribe()).orderId);
    const story = shop.paddle[provider].refund(payments[0].transactionId);
    return (node) => shop.deliver(story, node);
  },
  async 'refund look-up'({ shop, subscribe, account }) {
    const { orderId } = await subscribe();
    shop.paddle.fail('POST *', { with: 'lost_reply' });
    expect((await askRefund(shop.paddlock, orderId, account)).refund.status).toBe('sending');
    shop.clock.advance(10 * SECOND_MS);
    return (node) => node.runDue();
  },
  async 'notice delivery'(customer) {
    await customer.shop.deliver(await renew(customer));
    return (node) => node.runDue();
  },
};
