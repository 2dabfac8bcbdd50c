import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../packages/adapter-paddle/src/testing/random.ts';
import { accessOf, expectCleanAudit } from '../accounts/support.ts';
import { openCaseKinds, orderOf, PROVIDERS, sellerOn } from '../support/seller.ts';
import { openShop } from '../support/shop.ts';
import { onEachStore } from '../support/stores.ts';
import { unhurried } from '../support/unhurried.ts';

const DAY_MS = 86_400_000;
const COLUMNS =
  'account provider product_id transaction_id subscription_id paid_through email quantity currency total'.split(
    ' ',
  );
const csvOf = (...rows) =>
  [COLUMNS, ...rows.map((row) => COLUMNS.map((column) => row[column] ?? ''))]
    .map((cells) => cells.join())
    .join('\n');

/** A seller with a lifetime buyer, and a yearly subscriber who paid 305 days ago. Paddlock has heard of neither. */
async function oldSeller(provider, { store = 'memory', customData, ...options } = {}) {
  const shop = await openShop(store, options);
  const seller = sellerOn(shop, provider);
  const { oneTime, annual } = seller.prices;
  const lifetime = seller.buy(oneTime, { email: 'lee@example.com', customData });
  const yearly = seller.buy(annual, { email: 'sue@example.com', customData });
  const paidThrough = new Date(shop.clock.now() + 365 * DAY_MS).toISOString().slice(0, 10);
  shop.clock.advance(305 * DAY_MS);
  const productOf = (price) => price.productId ?? price.id;
  const lee = {
    account: 'lee',
    provider,
    product_id: productOf(oneTime),
    transaction_id: lifetime.transactionId,
  };
  const sue = {
    account: 'sue',
    provider,
    product_id: productOf(annual),
    subscription_id: yearly.subscriptionId,
    paid_through: paidThrough,
  };
  return {
    ...shop,
    seller,
    lifetime,
    yearly,
    lee,
    sue,
    importRows: async (...rows) => (await shop.paddlock.importCsv(csvOf(...rows))).sales,
    access: async () => [await accessOf(shop, 'lee'), await accessOf(shop, 'sue')].flat(),
    told: async () =>
      (await shop.paddlock.listNotices({ limit: 1000 })).data.map(
        ({ type, order, subscription }) => `${type} ${(subscription ?? order)?.account}`,
      ),
  };
}

const BOTH = ['purchased 1', 'subscribed 1'];

onEachStore('import --csv', (store) => {
  it('books what is missing, tells nothing, and changes nothing when run again', async () => {
    const shop = await oldSeller('classic', { store });
    const { paddlock, lee, sue } = shop;
    const rows = [{ ...lee, email: 'lee@example.com' }, sue];
    await paddlock.ready();

    expect((await paddlock.importCsv(csvOf(...rows), { dryRun: true })).sales).toMatchObject({ added: 2 });
    expect(await shop.access()).toEqual([]);
    expect(await shop.importRows(...rows)).toMatchObject({ added: 2 });
    shop.clock.advance(DAY_MS);
    expect(await shop.importRows(...rows)).toMatchObject({ unchanged: 2 });

    expect([await shop.access(), await shop.told()]).toEqual([BOTH, []]);
    expect((await paddlock.getSubscription(sue.subscription_id)).paidThrough).toContain(sue.paid_through);
    await expectCleanAudit(shop);
  });
});

describe.each(PROVIDERS)("the seller's records of %s sales", (provider) => {
  it.each(['before', 'after'])('give owners to what Paddle reports %s them', async (when) => {
    const shop = await oldSeller(provider);
    const { lifetime, yearly, lee, sue } = shop;
    const rows = [lee, { ...sue, transaction_id: yearly.transactionId }];
    if (when === 'after') await shop.importRows(...rows);
    await shop.deliver([...lifetime.events, ...yearly.events]);
    const told = await shop.told();
    if (when === 'before') expect(await shop.importRows(...rows)).toMatchObject({ moved: 2 });

    expect(await shop.importRows(...rows)).toMatchObject({ unchanged: 2 });
    expect([await shop.access(), await shop.told()]).toEqual([BOTH, told]);
    expect(await orderOf(shop, lifetime.transactionId)).toMatchObject({ account: 'lee', total: 4900 });
    expect(await orderOf(shop, yearly.transactionId)).toMatchObject({ account: 'sue', kind: 'purchase' });
    if (when === 'after') expect(told.filter((each) => /paid|activated|renewed/.test(each))).toEqual([]);
    await expectCleanAudit(shop);
  });

  it("outrank a claim, and yield to the account field and a person's move", async () => {
    const named = await oldSeller(provider, { accountField: 'user', customData: { user: 'ann' } });
    await named.importRows(named.lee, { ...named.sue, transaction_id: named.yearly.transactionId });
    await named.deliver([...named.lifetime.events, ...named.yearly.events]);
    expect((await named.paddlock.importCsv(csvOf(named.lee, named.sue))).lines.outranked).toEqual([2, 3]);
    expect([await named.access(), await accessOf(named, 'ann')]).toEqual([[], BOTH]);
    await expectCleanAudit(named);

    const shop = await oldSeller(provider);
    await shop.deliver([...shop.lifetime.events, ...shop.yearly.events]);
    await shop.paddlock.claimSales('claimant', { email: 'lee@example.com' });
    await shop.paddlock.moveSubscription(shop.yearly.subscriptionId, { account: 'team' });
    expect(await shop.importRows(shop.lee, shop.sue)).toMatchObject({ moved: 1, outranked: 1 });
    expect([await shop.access(), await accessOf(shop, 'claimant')]).toEqual([['purchased 1'], []]);
    await expectCleanAudit(shop);
  });

  it('take later renewals, which an old file cannot undo', async () => {
    const shop = await oldSeller(provider);
    await shop.importRows(shop.sue);
    shop.clock.advance(60 * DAY_MS);
    const renewal = await shop.deliver(shop.seller.renew(shop.yearly.subscriptionId));
    shop.clock.advance(300 * DAY_MS);

    expect(await shop.importRows(shop.sue)).toMatchObject({ unchanged: 1 });
    expect(await shop.access()).toEqual(['subscribed 1']);
    expect((await shop.told()).filter((each) => !each.includes('changed'))).toEqual([
      'subscription.renewed sue',
    ]);
    await shop.deliver(shop.seller.refund(renewal.transactionId));
    await shop.importRows({ ...shop.sue, paid_through: '2099-01-01' });
    expect(await shop.access()).toEqual(['refunded 0']);
    await expectCleanAudit(shop);
  });

  it('give grace from the recorded date when a renewal fails', async () => {
    const shop = await oldSeller(provider);
    await shop.importRows(shop.sue);
    shop.clock.advance(60 * DAY_MS);
    await shop.deliver(shop.seller.renew(shop.yearly.subscriptionId, { outcome: 'failed' }));

    shop.clock.advance(10 * DAY_MS);
    expect(await shop.access()).toEqual(['grace 1']);
    shop.clock.advance(25 * DAY_MS);
    expect(await shop.access()).toEqual(['unpaid 0']);
  });

  it.each([
    {},
    { currency: 'USD', total: '49' },
    { currency: 'EUR', total: '1' },
    { currency: 'USD', total: '5' },
  ])('take later refunds and disputes, with %j recorded', async (money) => {
    const shop = await oldSeller(provider);
    const { seller, lifetime } = shop;
    const row = { ...shop.lee, ...money };
    await shop.importRows(row);

    await shop.deliver(seller.refund(lifetime.transactionId, { amount: 900 }));
    expect(await orderOf(shop, lifetime.transactionId)).toMatchObject({
      status: 'partially_refunded',
      currency: 'USD',
      refunded: 900,
    });
    const dispute = await shop.deliver(seller.dispute(lifetime.transactionId));
    expect(await shop.access()).toEqual(['disputed 0']);
    await shop.deliver(seller.winDispute(dispute));
    await shop.deliver(seller.refund(lifetime.transactionId));

    expect(await shop.importRows(row)).toMatchObject({ unchanged: 1 });
    expect([await shop.access(), await openCaseKinds(shop)]).toEqual([['refunded 0'], []]);
    expect(await shop.told()).toEqual(
      ['refunded', 'disputed', 'dispute_won', 'refunded'].map((type) => `order.${type} lee`),
    );
    await expectCleanAudit(shop);
  });

  it.each([true, false])(
    "end a subscription's time when it is refunded (payment named: %s)",
    async (isNamed) => {
      const shop = await oldSeller(provider);
      const row = { ...shop.sue, transaction_id: isNamed ? shop.yearly.transactionId : '' };
      await shop.importRows(row);
      await shop.deliver(shop.seller.refund(shop.yearly.transactionId));

      expect(await shop.importRows(row)).toMatchObject({ unchanged: 1 });
      expect(await shop.access()).toEqual(['refunded 0']);
      expect(await shop.told()).toEqual(['order.refunded sue', 'subscription.changed sue']);
      await expectCleanAudit(shop);
    },
  );

  it('settle a refund that was waiting for its sale', async () => {
    const shop = await oldSeller(provider);
    await shop.deliver(shop.seller.refund(shop.lifetime.transactionId));
    await shop.importRows(shop.lee);

    expect([await shop.access(), await shop.told()]).toEqual([['refunded 0'], []]);
    expect((await shop.paddlock.listEvents({ status: 'waiting' })).data).toEqual([]);
    await expectCleanAudit(shop);
  });

  it('follow a corrected file', async () => {
    const shop = await oldSeller(provider);
    await shop.deliver(shop.yearly);
    await shop.importRows({ ...shop.lee, account: 'typo', quantity: 9 }, { ...shop.sue, account: 'typo' });

    expect(await shop.importRows(shop.lee, shop.sue)).toMatchObject({ moved: 2 });
    expect([await shop.access(), await accessOf(shop, 'typo')]).toEqual([BOTH, []]);
    await expectCleanAudit(shop);
  });

  it.each([false, true])(
    'are found by email, and bring back nobody who was erased (Paddle reports: %s)',
    async (reports) => {
      const shop = await oldSeller(provider);
      const rows = [
        { ...shop.lee, account: 'lee-7', email: 'lee@example.com' },
        { ...shop.sue, account: 'sue-7', email: 'sue@example.com' },
      ];
      await shop.importRows(...rows.map((row) => ({ ...row, email: `typo.${row.email}` })));
      await shop.importRows(...rows);
      if (reports) await shop.deliver([...shop.lifetime.events, ...shop.yearly.events]);
      for (const { account, email } of rows) {
        expect(JSON.stringify(await shop.paddlock.search(email))).toContain(account);
        await shop.paddlock.eraseAccount(account);
      }

      expect(await shop.importRows(...rows)).toMatchObject({ outranked: 2 });
      const store = shop.database.open();
      const kept = await Promise.all(
        ['orders', 'subscriptions', 'customers'].map((kind) => store[kind].list({ limit: 10 })),
      );
      expect(JSON.stringify(kept)).not.toMatch(/lee-7|sue-7|@example|emailKey/);
      await expectCleanAudit(shop);
    },
  );

  it('end in the same books, wherever the file comes among shuffled webhooks', async () => {
    for (let seed = 0; seed < 12; seed++) {
      const shop = await oldSeller(provider);
      const { seller, lifetime, yearly } = shop;
      shop.clock.advance(60 * DAY_MS);
      const renewal = seller.renew(yearly.subscriptionId);
      const refund = seller.refund(lifetime.transactionId, { amount: 900 });
      const rows = [shop.lee, { ...shop.sue, transaction_id: seed % 2 ? yearly.transactionId : '' }];
      const events = [lifetime, yearly, renewal, refund].flatMap((story) => story.events);
      const random = seededRandom(seed, 0);
      const steps = [() => shop.importRows(...rows), ...events.map((event) => () => shop.deliver([event]))]
        .map((step) => ({ step, rank: random() }))
        .sort((a, b) => a.rank - b.rank);
      for (const { step } of steps) await step();
      shop.clock.advance(300 * DAY_MS);

      const orders = (await shop.paddlock.listOrders()).data.map(
        (each) => `${each.account} ${each.kind} ${each.status}`,
      );
      expect([await shop.access(), orders.sort(), await openCaseKinds(shop)], `seed ${seed}`).toEqual([
        BOTH,
        ['lee purchase partially_refunded', 'sue purchase paid', 'sue renewal paid'],
        [],
      ]);
      await expectCleanAudit(shop);
    }
  });

  it("are not refunded from here, nor exported, on the seller's figures alone", async () => {
    const shop = await oldSeller(provider);
    await shop.importRows({ ...shop.lee, currency: 'USD', total: '49' });
    const { id } = await orderOf(shop, shop.lifetime.transactionId);

    await expect(shop.paddlock.refund(id, { requestId: 'r1', reason: 'Asked' })).rejects.toThrow(
      'paddlock import',
    );
    for await (const movement of shop.paddlock.moneyMovements({ from: '1970', to: '2099' }))
      expect.fail(movement.type);
  });

  it('show no total and no date that the row left out, until Paddle reports them', async () => {
    const shop = await oldSeller(provider);
    const order = () => orderOf(shop, shop.lifetime.transactionId);
    await shop.importRows(shop.lee);
    expect(await order()).toMatchObject({
      total: null,
      payments: [{ total: null, grandTotal: null, paidAt: null, unknown: ['tax', 'total', 'paidAt'] }],
    });

    await shop.importRows({ ...shop.lee, currency: 'USD', total: '49' });
    expect(await order()).toMatchObject({ total: 4900, payments: [{ grandTotal: 4900, paidAt: null }] });
    expect((await shop.paddlock.billing('lee')).invoices).toEqual([]);

    await shop.paddlock.importHistory(unhurried(shop.clock));
    expect(Date.parse((await order()).payments[0].paidAt)).toBeGreaterThan(Date.parse('2020'));
  });

  it("leave another brand's products alone", async () => {
    const shop = await oldSeller(provider, { products: ['pro_ours'] });
    const ours = { ...shop.lee, provider: 'billing', product_id: 'pro_ours', transaction_id: 'txn_1' };

    expect((await shop.paddlock.importCsv(csvOf(shop.lee, ours, shop.sue))).lines.ignored).toEqual([2, 4]);
    expect(await shop.access()).toEqual(['purchased 1']);
    await expectCleanAudit(shop);
  });

  it('follow a merge of the account that they name', async () => {
    const shop = await oldSeller(provider);
    await shop.paddlock.grant('old', { requestId: 'gift', productId: 'manual' });
    await shop.paddlock.mergeAccount('lee', { from: 'old' });
    await shop.importRows({ ...shop.lee, account: 'old' }, { ...shop.sue, account: 'old' });

    expect(await shop.access()).toEqual(expect.arrayContaining(BOTH));
    expect(await accessOf(shop, 'old')).toEqual([]);
    await expectCleanAudit(shop);
  });

  it('tell of a new renewal, even when a part refund of it comes first', async () => {
    const shop = await oldSeller(provider);
    await shop.importRows(shop.sue);
    shop.clock.advance(60 * DAY_MS);
    const renewal = shop.seller.renew(shop.yearly.subscriptionId);
    await shop.deliver(shop.seller.refund(renewal.transactionId, { amount: 100 }));
    await shop.deliver(renewal);

    expect((await shop.told()).filter((each) => each.includes('renewed'))).toHaveLength(1);
    shop.clock.advance(300 * DAY_MS);
    expect(await shop.access()).toEqual(['subscribed 1']);
    await expectCleanAudit(shop);
  });

  it('leave a sale to its checkout, even when the file comes before the webhook', async () => {
    const shop = await oldSeller(provider);
    const { oneTime } = shop.seller.prices;
    const { order, customData } = await shop.checkout(oneTime.id);
    const sale = shop.seller.buy(oneTime, { customData });
    const row = { ...shop.lee, transaction_id: sale.transactionId };
    await shop.importRows(row);
    await shop.deliver(sale);

    expect(await shop.importRows(row)).toMatchObject({ outranked: 1 });
    expect((await shop.paddlock.listOrders()).data).toMatchObject([{ id: order.id, status: 'paid' }]);
    expect([await shop.access(), await shop.told()]).toEqual([[], ['order.paid ada']]);
    await expectCleanAudit(shop);
  });
});

it.each(['before', 'after'])(
  "keeps the quantity that Classic's list leaves out, read %s the file",
  async (when) => {
    const shop = await oldSeller('classic');
    const importLists = () => shop.paddlock.importHistory({ provider: 'classic', ...unhurried(shop.clock) });
    shop.paddle.expireEvents();
    if (when === 'before') await importLists();
    await shop.importRows({ ...shop.lee, quantity: 3 }, shop.sue);
    await importLists();

    expect([await shop.access(), await shop.told()]).toEqual([['purchased 3', 'subscribed 1'], []]);
    expect(await orderOf(shop, shop.lifetime.transactionId)).toMatchObject({ account: 'lee', total: 4900 });
    await expectCleanAudit(shop);
  },
);

describe('a subscription that only the records know', () => {
  it('stops a second checkout while it is paid for, and opens no overlap', async () => {
    const shop = await oldSeller('classic');
    const { annual } = shop.seller.prices;
    await shop.importRows(shop.sue, { ...shop.sue, subscription_id: '77', paid_through: '2019-05-01' });
    await expect(shop.checkout(annual.id, { account: 'sue' })).rejects.toThrow(shop.sue.subscription_id);

    shop.clock.advance(70 * DAY_MS);
    const { customData } = await shop.checkout(annual.id, { account: 'sue' });
    await shop.deliver(shop.seller.buy(annual, { customData }));
    expect([await shop.access(), await openCaseKinds(shop)]).toEqual([['subscribed 1'], []]);
    await expectCleanAudit(shop);
  });

  it('moves to Billing with its account and its time, and is not activated again', async () => {
    const shop = await oldSeller('classic');
    await shop.importRows(shop.sue);
    const moved = await shop.deliver(shop.paddle.classic.importIntoBilling(shop.sue.subscription_id));
    await shop.deliver(shop.paddle.classic.cancel(shop.sue.subscription_id));

    const successor = await shop.paddlock.getSubscription(moved.subscriptionId);
    expect(successor).toMatchObject({ account: 'sue', paidThrough: `${shop.sue.paid_through}T00:00:00Z` });
    expect([await shop.access(), await shop.told()]).toEqual([
      ['subscribed 1'],
      ['subscription.changed sue'],
    ]);
    await expectCleanAudit(shop);
  });
});

it("gives a Billing subscription's owner to the Classic one that it continues", async () => {
  const shop = await oldSeller('classic');
  await shop.deliver(shop.yearly);
  const { annual } = shop.paddle.billing.prices;
  const moved = await shop.deliver(
    shop.paddle.classic.importIntoBilling(shop.sue.subscription_id, { priceId: annual.id }),
  );
  const row = {
    ...shop.sue,
    provider: 'billing',
    product_id: annual.productId,
    subscription_id: moved.subscriptionId,
  };

  expect(await shop.importRows(row)).toMatchObject({ moved: 1 });
  expect(await shop.access()).toEqual(['subscribed 1']);
  expect((await orderOf(shop, shop.yearly.transactionId)).account).toBe('sue');
  await expectCleanAudit(shop);
});

it('books one payment for a lifetime product and a subscription, whichever row is first', async () => {
  for (const step of [1, -1]) {
    const shop = await oldSeller('billing');
    const rows = [shop.lee, { ...shop.sue, account: 'lee', transaction_id: shop.lee.transaction_id }];
    for (const row of step > 0 ? rows : rows.toReversed()) await shop.importRows(row);

    expect(await shop.importRows(...rows)).toMatchObject({ unchanged: 2 });
    expect(await shop.access()).toEqual(BOTH);
    await expectCleanAudit(shop);
  }
});
