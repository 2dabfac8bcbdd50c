import { DAY_MS } from '@paddlock/domain/ports';
import { expect } from 'vitest';
import { openCases } from './sales.ts';
import { openShop } from './shop.ts';
import { shuffles } from './shuffles.ts';
import { freshDatabase } from './stores.ts';

/** A seller with two yearly plans and an add-on, whose stories are all delivered afterwards. */
export async function openPlanShop(provider: 'billing' | 'classic' = 'billing') {
  const shop = await openShop('memory');
  const { billing, classic } = shop.paddle;
  const names = new Map<string, string>();
  const plan = (name: string, amount: number, interval: 'year' | 'month' | undefined, more = {}) => {
    const options = { name, amount, ...(interval && { interval }), ...more };
    const price = provider === 'billing' ? billing.addPrice(options) : classic.addProduct(options);
    names.set(price.productId ?? price.id, name);
    return price;
  };
  const checkouts = [];

  /** What Ada may use, as `name quantity`, some days from now. */
  async function access(node, days = 0) {
    const at = new Date(shop.clock.now() + days * DAY_MS).toISOString();
    const rows = await node.entitlements('ada', { at });
    return rows
      .flatMap(({ active, productId, quantity }) => (active ? `${names.get(productId)} ${quantity}` : []))
      .sort();
  }

  /** The same, as a host would have it that stores only what its notices carry. */
  async function mirrored(node) {
    const last = new Map();
    for (const { order, subscription, type } of (await node.listNotices({ limit: 1000 })).data) {
      if (subscription) last.set(subscription.id, subscription);
      else if (type.startsWith('order.')) last.set(order.id, order);
    }
    const units = {};
    for (const { items, status, accessUntil, kind } of last.values()) {
      const grants = kind
        ? ['paid', 'partially_refunded', 'billed'].includes(status)
        : Date.parse(accessUntil) > shop.clock.now();
      for (const { productId, quantity, recurring } of grants ? items : [])
        if (!recurring) units[names.get(productId)] = (units[names.get(productId)] ?? 0) + quantity;
    }
    return Object.entries(units)
      .map(([name, quantity]) => `${name} ${quantity}`)
      .sort();
  }

  return {
    ...shop,
    plan,
    access,
    mirrored,
    cases: openCases,
    basic: plan('Basic', 10_000, 'year'),
    pro: plan('Pro', 50_000, 'year'),
    days: (days: number) => shop.clock.advance(days * DAY_MS),

    /** Ada's checkout. Returns its custom data. */
    async order(...items) {
      const input = {
        attemptId: `attempt-${checkouts.length}`,
        account: 'ada',
        currency: 'USD',
        items: items.map(({ id, priceId = id, quantity = 1 }) => ({ priceId, quantity })),
      };
      checkouts.push(input);
      return (await shop.paddlock.checkout(input)).customData;
    },

    /** Runs the check on fresh books for each of several orders of arrival. The audit and the host must agree too. */
    async inAnyOrder(check: (node) => Promise<unknown>) {
      const { events } = shop.paddle;

      for (const arrival of [events, events.toReversed(), ...shuffles(events)]) {
        const node = shop.openNode({ store: (await freshDatabase('memory', shop.clock)).open() });
        for (const input of checkouts) await node.checkout(input);
        await shop.deliver(arrival, node);
        await check(node);
        expect(await mirrored(node)).toEqual(await access(node));
        expect((await node.audit()).findings).toEqual([]);
      }
    },
  };
}

/** Expects Ada's access on each of these days from now, and the open cases, in any order of arrival. */
export function expectInAnyOrder(shop, byDay: Record<number, string[]>, expectedCases: string[]) {
  return shop.inAnyOrder(async (node) => {
    for (const [days, access] of Object.entries(byDay))
      expect(await shop.access(node, Number(days)), `in ${days} days`).toEqual(access);
    expect(await shop.cases(node)).toEqual(expectedCases.toSorted());
  });
}
