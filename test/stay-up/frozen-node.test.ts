import { setTimeout as sleep } from 'node:timers/promises';
import { mysqlStore } from '@paddlock/adapter-mysql';
import { postgresStore } from '@paddlock/adapter-postgres';
import { systemClock } from '@paddlock/domain';
import { expect, it, vi } from 'vitest';
import { relayTo } from '../stores/relay.ts';
import { openShop } from '../support/shop.ts';
import { eventually, overriding } from '../support/store-hooks.ts';
import { onEachStore, SERVER_STORES } from '../support/stores.ts';
import { sell } from './support.ts';

/** The server then drops a silent session after 3 s. */
const storeOn = (kind, url) =>
  ({ mysql: mysqlStore, postgres: postgresStore })[kind](url, { timeoutMs: 1500 });

/** A node that falls silent, with its sockets open, just before the COMMIT of the first change set that matches. */
async function freezingNode(kind, shop, matches) {
  const relay = await relayTo(shop.database.url);
  const store = storeOn(kind, relay.url);
  let freeze: () => void;
  const frozen = new Promise<void>((resolve) => (freeze = resolve));
  async function session() {
    const real = await store.session();
    const beforeCommit = async () => {
      relay.become('frozen');
      freeze();
    };
    return overriding(real, {
      commit: (changes) => real.commit(changes, matches(changes) ? beforeCommit : undefined),
    });
  }
  return { node: shop.openNode({ store: overriding(store, { session }) }), frozen };
}

onEachStore(
  'a node that freezes before a COMMIT',
  (kind) => {
    it('holds up only the notices that it was reserving and the order that it was paying, until the server drops it', async () => {
      const shop = await openShop(kind);
      const { paddlock, paddle } = shop;
      const mail = vi.fn();
      await sell(shop, 3);
      const reserving = await freezingNode(kind, shop, ({ deliveries }) => deliveries);
      const paying = await freezingNode(kind, shop, ({ orders }) => orders);
      for (const node of [paddlock, reserving.node]) node.on('*', 'mail', mail);
      await Promise.all([paddlock, reserving.node, paying.node].map((node) => node.ready()));
      const payment = paddle.billing.buy({ items: [paddle.billing.prices.oneTime] }).events.at(-1);
      reserving.node.deliverNotices().catch(() => {});
      shop.receive(payment, paying.node).catch(() => {});
      await Promise.all([reserving.frozen, paying.frozen]);

      // Of two nodes, one may have drawn the frozen node's row of tallies, which is rare and only a delay.
      await Promise.any([sell(shop, 1), sell(shop, 1, shop.openNode())]);
      await paddlock.deliverNotices();
      const { data } = await paddlock.listNotices();
      expect(data.slice(0, 4).map(({ status }) => status)).toEqual([
        'pending',
        'pending',
        'pending',
        'delivered',
      ]);

      await eventually(() => shop.receive(payment));
      await eventually(async () => {
        await paddlock.deliverNotices();
        expect(mail).toHaveBeenCalledTimes(6);
      });
    });

    it('frees its order too when half of its last request has reached the server', async () => {
      const shop = await openShop(kind);
      const { billing } = shop.paddle;
      const relay = await relayTo(shop.database.url);
      const [freezing, healthy] = [relay.url, shop.database.url].map((url) =>
        shop.openNode({ store: storeOn(kind, url) }),
      );
      await sell(shop, 1, freezing);
      const payment = billing.buy({ items: [billing.prices.oneTime] }).events.at(-1);
      const frozen = relay.freezeAt('INTO paddlock_notices');
      shop.receive(payment, freezing).catch(() => {});
      await frozen;

      await expect(shop.receive(payment, healthy)).rejects.toMatchObject({ code: 'lock_timeout' });
      await eventually(() => shop.receive(payment, healthy));
    });

    it('is told apart from one whose handler is slow in its transaction', async () => {
      const shop = await openShop(kind);
      await sell(shop, 1);
      const node = shop.openNode({ store: storeOn(kind, shop.database.url), clock: systemClock });
      node.onInTransaction('*', 'credits', () => sleep(3500));

      expect(await node.deliverNotices()).toEqual({ delivered: 1, failed: 0 });
    });
  },
  SERVER_STORES,
);
