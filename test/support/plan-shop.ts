import { DAY_MS } from '@paddlock/domain/ports';
import { expect } from 'vitest';
import { type NodeOptions, openShop } from './shop.ts';
import type { StoreKind } from './stores.ts';

const id = (prefix: string, name: string) => `${prefix}_${name.padStart(26, '0')}`;

/** `basic` and `pro` are prices of one product. `team` is known by its products, on Billing and Classic. */
export const PRICES = {
  basic: { id: id('pri', 'basic'), productId: id('pro', 'app'), amount: 1000, interval: 'month' },
  pro: { id: id('pri', 'pro'), productId: id('pro', 'app'), amount: 3000, interval: 'month' },
  proTrial: {
    id: id('pri', 'trial'),
    productId: id('pro', 'app'),
    amount: 3000,
    interval: 'month',
    trialDays: 14,
  },
  proAnnual: { id: id('pri', 'annual'), productId: id('pro', 'app'), amount: 30_000, interval: 'year' },
  team: { id: id('pri', 'team'), productId: id('pro', 'team'), amount: 9000, interval: 'month' },
  lifetime: { id: id('pri', 'lifetime'), productId: id('pro', 'lifetime'), amount: 50_000 },
  storage: { id: id('pri', 'storage'), productId: id('pro', 'storage'), amount: 200, interval: 'month' },
} as const;

export const PLANS = {
  free: { default: true, features: ['badge'], limits: { projects: 1 } },
  basic: {
    prices: { monthly: PRICES.basic.id, lifetime: PRICES.lifetime.id },
    products: ['551233'],
    features: ['export'],
    limits: { projects: 10, gigabytes: 500 },
  },
  pro: {
    prices: { monthly: PRICES.proTrial.id, annual: PRICES.proAnnual.id },
    withoutTrial: { monthly: PRICES.pro.id },
    features: ['sso'],
    limits: { projects: 50, gigabytes: 100 },
  },
  team: {
    prices: { monthly: PRICES.team.id },
    products: [PRICES.team.productId, 551234],
    features: ['audit'],
  },
} as const;

export const line = ({ id }, quantity = 1) => ({ priceId: id, quantity });

/** A seller with plans, whose buyer is `ada`. */
export async function openShopWithPlans(kind: StoreKind = 'memory', options: NodeOptions = {}) {
  const shop = await openShop(kind, { plans: PLANS, accountField: 'account', ...options });
  const { billing } = shop.paddle;
  for (const price of Object.values(PRICES)) billing.addPrice(price);
  let attempts = 0;
  let delivered = 0;

  /** Delivers all that Paddle has sent since the last call. */
  async function catchUp(node = shop.paddlock) {
    const events = shop.paddle.events.slice(delivered);
    delivered += events.length;
    await shop.deliver(events, node);
  }

  const checkout = (input, node = shop.paddlock) =>
    node.checkout({ attemptId: `attempt-${++attempts}`, account: 'ada', ...input });

  return {
    ...shop,
    billing,
    catchUp,
    checkout,
    days: (days: number) => shop.clock.advance(days * DAY_MS),

    /** Checks out by plan and pays, for `items` if the buyer changed them. */
    async subscribe(input, items?) {
      const { open, order } = await checkout(input);
      const sale = billing.buy({ items: items ?? open.items, customData: open.customData });
      await catchUp();
      return { ...sale, orderId: order.id };
    },

    /** A sale in the browser, with no checkout. */
    async buyDirectly(...items) {
      const sale = billing.buy({ items: items.map((price) => line(price)), customData: { account: 'ada' } });
      await catchUp();
      return sale;
    },

    /** Ada's plan and seats, some days from now. */
    async planOf(days = 0, node = shop.paddlock) {
      const at = new Date(shop.clock.now() + days * DAY_MS).toISOString();
      const { plan, seats } = await node.access('ada', { at });
      return `${plan} ${seats}`;
    },

    /** The open cases. The audit must find nothing. */
    async cases(node = shop.paddlock) {
      expect((await node.audit()).findings).toEqual([]);
      return (await node.listCases({ status: 'open' })).data.map(
        ({ kind, reference }) => `${kind} ${reference}`,
      );
    },
  };
}
