import { mysqlStore } from '@paddlock/adapter-mysql';
import { expect, it } from 'vitest';
import { poolOn } from '../stores/fixtures.ts';
import { hasMysql } from '../support/mariadb.ts';
import { stampOf } from '../support/sales.ts';
import { eventsOf } from '../support/seller.ts';
import { openShop } from '../support/shop.ts';
import { buy, failedSale } from './sales.ts';
import { serve, visitor } from './visitor.ts';

/** More than any page counts or looks through, which is 500. */
const SALES_PER_ROUND = 600;
const AT_ONCE = 100;

/** Every fifth is a subscription, and two in five are one buyer's: more than the 200 that an account's page reads. */
async function sellRound({ paddle: { billing }, receive }) {
  for (let sold = 0; sold < SALES_PER_ROUND; sold += AT_ONCE) {
    const sales = Array.from({ length: AT_ONCE }, (_, index) =>
      billing.buy({
        items: [billing.prices[index % 5 === 0 ? 'monthly' : 'oneTime']],
        ...(index % 5 > 2 && { email: 'regular@example.com' }),
      }),
    );
    const events = sales.flatMap((sale) => eventsOf(sale, 'subscription.created', 'transaction.completed'));
    await Promise.all(events.map((event) => receive(event)));
  }
}

async function everyPage(shop) {
  const { billing } = shop.paddle;
  const { order, subscriptionId, transactionId } = await buy(shop, { price: 'monthly', account: 'ada' });
  const held = await buy(shop, { ordered: 2, account: 'bo' });
  const [{ id: caseId }] = (await shop.paddlock.listCases({ status: 'open' })).data;
  const oneTime = (buyer) => shop.deliver(billing.buy({ items: [billing.prices.oneTime], ...buyer }));
  const regular = (await oneTime({ email: 'regular@example.com' })).customerId;
  const waiting = (await oneTime({ customData: stampOf('lost') })).events.at(-1);
  await oneTime({ customData: stampOf('x', 'other') });
  const failed = await failedSale(shop);
  return [
    '',
    ...[
      '',
      'status=paid',
      'status=disputed',
      'kind=renewal',
      'status=paid&kind=purchase',
      'status=on_hold&kind=grant',
    ].map((query) => `/orders?${query}`),
    ...['', 'status=active', 'status=paused'].map((query) => `/subscriptions?${query}`),
    ...['', 'status=resolved', 'kind=overlap'].map((query) => `/cases?${query}`),
    ...['all', 'waiting', 'failed', 'foreign', 'ignored', 'applied'].map((tab) => `/events?status=${tab}`),
    ...['dead', 'pending', 'all'].map((tab) => `/notices?status=${tab}`),
    ...['regular@example.com', 'nothing'].map((text) => `/search?q=${text}`),
    `/orders/${order.id}`,
    `/subscriptions/${subscriptionId}`,
    `/event?id=${waiting.id}`,
    `/account?id=ada`,
    `/account?id=${regular}`,
    `/account/erase?id=${regular}`,
    `/account/merge?id=${regular}&account=ada&step=review`,
    `/account/grant?id=ada&product=pro_1&quantity=1&step=review`,
    `/refund?orderId=${order.id}&transactionId=${transactionId}`,
    `/orders/release?id=${held.order.id}`,
    `/orders/move?id=${order.id}&account=new&step=review`,
    `/subscriptions/revoke?id=${subscriptionId}`,
    `/subscriptions/cancel?id=${subscriptionId}&when=immediately&step=review`,
    `/cases/resolve?id=${caseId}`,
    `/events/assign?id=${waiting.id}&name=ada&step=review`,
    `/events/dismiss?id=${failed.id}`,
  ];
}

it.skipIf(!hasMysql)(
  'no page reads more rows when the orders have doubled',
  { timeout: 180_000 },
  async () => {
    const shop = await openShop('mysql');
    const paths = await everyPage(shop);
    // With one connection, the server's counters for that session see all that a page reads.
    const pool = poolOn(shop.database.url, { connectionLimit: 1 });
    const { visit, signIn } = visitor(await serve(shop.openNode({ store: mysqlStore(pool) })));
    await signIn();

    async function rowsSoFar() {
      const [rows] = await pool.query(
        "SHOW SESSION STATUS WHERE Variable_name IN ('Handler_read_key', 'Handler_read_next', 'Handler_read_prev', 'Handler_read_rnd_next')",
      );
      return rows.reduce((total, { Value }) => total + Number(Value), 0);
    }
    async function rowsByPage() {
      const counts = new Map();
      for (const path of paths) {
        const before = await rowsSoFar();
        expect((await visit(`/console${path}`)).statusCode, path).toBe(200);
        counts.set(path, (await rowsSoFar()) - before);
      }
      return counts;
    }

    await sellRound(shop);
    const few = await rowsByPage();
    await sellRound(shop);
    const many = await rowsByPage();
    expect(many.get('')).toBeGreaterThan(500);
    expect([...many].filter(([path, rows]) => rows > few.get(path))).toEqual([]);
  },
);
