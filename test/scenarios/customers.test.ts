import { paddleBilling, paddleClassic } from '@paddlock/adapter-paddle';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '@paddlock/domain/ports';
import { expect, it } from 'vitest';
import { eventsOf, orderOf, PROVIDERS, permutations, sellerOn, sold } from '../support/seller.ts';
import { openShop } from '../support/shop.ts';
import { onEachStore } from '../support/stores.ts';

const ADA = { email: 'Ada@Example.com', customerName: 'Ada King' };
const withoutCustomer = ({ events }) => events.filter(({ type }) => !type.startsWith('customer.'));
const customerCalls = ({ paddle }) => paddle.calls.filter(({ path }) => path.startsWith('/customers'));
const emailsOf = async ({ paddlock }, account = 'ada') =>
  (await paddlock.getAccount(account)).customers.map(({ email }) => email);

async function runDueAfter({ clock, paddlock }, waitMs) {
  clock.advance(waitMs);
  await paddlock.runDue();
}

onEachStore('customers', (kind) => {
  it.each(PROVIDERS.flatMap((provider) => ['oneTime', 'monthly'].map((price) => [provider, price])))(
    'tells the host where to mail a %s %s sale, and names only a vouched email',
    async (provider, price) => {
      const shop = await openShop(kind);
      const { paddlock } = shop;
      const sale = await sold(shop, price, { provider, ...ADA });
      const id = sale.customerId ?? (price === 'monthly' ? sale.userId : null);
      const customer = { provider, id, email: ADA.email, name: null };

      expect(await paddlock.getAccount('ada')).toEqual({
        account: 'ada',
        customers: [customer],
        hadTrial: false,
      });
      const items = [{ name: 'Inkwell Studio' }];
      expect(await paddlock.getOrder(sale.orderId)).toMatchObject({ customerId: id, items });
      if (price === 'monthly')
        expect(await paddlock.getSubscription(sale.subscriptionId)).toMatchObject({ customerId: id, items });

      await paddlock.claimSales('ada', { email: ' ada@example.COM ' });
      expect((await paddlock.getAccount('ada')).customers).toEqual([{ ...customer, name: 'Ada King' }]);
      const told = JSON.stringify([await paddlock.listNotices(), await paddlock.listEvents()]);
      expect(told).not.toMatch(/ada@|King/i);
      expect((await paddlock.audit()).findings).toEqual([]);
    },
  );

  it("shows no name to an account that typed a stranger's email", async () => {
    const shop = await openShop(kind);
    const { oneTime } = shop.paddle.billing.prices;
    for (const [account, email] of [
      ['ada', ADA.email],
      ['eve', 'eve@example.com'],
    ]) {
      const { customData } = await shop.checkout(oneTime.id, { account, email });
      await shop.deliver(shop.paddle.billing.buy({ items: [oneTime], customData, ...ADA }));
    }
    expect((await shop.paddlock.getAccount('ada')).customers).toMatchObject([{ name: 'Ada King' }]);
    expect((await shop.paddlock.getAccount('eve')).customers).toMatchObject([{ name: null }]);
    expect(await shop.paddlock.getAccount('nobody')).toEqual({
      account: 'nobody',
      customers: [],
      hadTrial: false,
    });
  });

  it('fetches a customer whose event never came, once, and no other', async () => {
    const shop = await openShop(kind);
    const { billing } = shop.paddle;
    await runDueAfter(shop, MINUTE_MS);
    await sold(shop, 'oneTime');
    const { customData } = await shop.checkout(billing.prices.monthly.id, { account: 'bob' });
    await shop.deliver(withoutCustomer(billing.buy({ items: [billing.prices.monthly], customData, ...ADA })));
    expect(await emailsOf(shop, 'bob')).toEqual([null]);

    await runDueAfter(shop, MINUTE_MS);
    expect(await emailsOf(shop, 'bob')).toEqual([ADA.email]);
    await runDueAfter(shop, MINUTE_MS);
    expect(customerCalls(shop)).toHaveLength(1);
  });

  it("keeps apart two providers' customers with one id", async () => {
    const shop = await openShop(kind);
    const { billing, classic } = shop.paddle;
    await shop.deliver(billing.buy({ items: [billing.prices.oneTime], customerId: '77', ...ADA }));
    const bob = { userId: '77', email: 'bob@example.com' };
    await shop.deliver(classic.buy({ productId: classic.products.monthly.id, ...bob }));
    expect([await emailsOf(shop, '77'), await emailsOf(shop, 'classic:77')]).toEqual([
      [ADA.email],
      [bob.email],
    ]);
  });
});

it('keeps the newest email and name, in any order', async () => {
  const shop = await openShop('memory');
  const { billing } = shop.paddle;
  const sale = billing.buy({ items: [billing.prices.oneTime], ...ADA });
  billing.updateCustomer(sale.customerId, { email: 'second@example.com' });
  billing.updateCustomer(sale.customerId, { email: ADA.email, name: 'Ada Lovelace' });
  const events = eventsOf(shop.paddle, 'customer.created', 'customer.updated', 'transaction.completed');
  for (const order of permutations(events)) {
    const { paddlock, deliver } = await openShop('memory');
    await deliver(order);
    const { customers } = await paddlock.claimSales('ada', { email: ADA.email });
    expect(customers).toEqual([
      { provider: 'billing', id: sale.customerId, email: ADA.email, name: 'Ada Lovelace' },
    ]);
  }
});

it('fetches at most one customer a second, and rests when the key may not', async () => {
  const shop = await openShop('memory');
  const { billing } = shop.paddle;
  for (let count = 0; count < 20; count++)
    await shop.deliver(withoutCustomer(billing.buy({ items: [billing.prices.oneTime] })));
  shop.paddle.fail('GET /customers/*', { with: 'refusal', code: 'forbidden' });
  await runDueAfter(shop, MINUTE_MS);
  await runDueAfter(shop, MINUTE_MS);
  expect(customerCalls(shop)).toHaveLength(1);

  await runDueAfter(shop, HOUR_MS);
  await runDueAfter(shop, 14 * SECOND_MS);
  expect(customerCalls(shop)).toHaveLength(16);
  await runDueAfter(shop, SECOND_MS);
  expect(customerCalls(shop)).toHaveLength(21);
});

it('asks once for a customer that Paddle does not have', async () => {
  const shop = await openShop('memory');
  const { billing } = shop.paddle;
  await shop.deliver(withoutCustomer(billing.simulate({ items: [billing.prices.oneTime] })));
  for (let count = 0; count < 3; count++) await runDueAfter(shop, MINUTE_MS);
  expect(customerCalls(shop)).toHaveLength(1);
});

it.each(PROVIDERS)('learns %s customers by import and by reconciliation', async (provider) => {
  for (const recover of ['importHistory', 'reconcile']) {
    const shop = await openShop('memory');
    await shop.paddlock.ready();
    shop.clock.advance(MINUTE_MS);
    const seller = sellerOn(shop, provider);
    const { transactionId, customerId } = seller.buy(seller.prices.monthly, ADA);
    if (customerId) shop.paddle.billing.updateCustomer(customerId, { status: 'archived' });
    shop.clock.advance(DAY_MS);
    await shop.paddlock[recover]({ provider });
    expect(await emailsOf(shop, (await orderOf(shop, transactionId)).account)).toEqual([ADA.email]);
  }
});

it('imports the money, with a warning, when the key may not list customers', async () => {
  const shop = await openShop('memory');
  const { transactionId } = shop.paddle.billing.buy({ items: [shop.paddle.billing.prices.oneTime] });
  shop.paddle.fail('GET /customers', { with: 'refusal', code: 'forbidden', times: 2 });
  const { providers } = await shop.paddlock.importHistory({ provider: 'billing' });
  expect(providers[0].warnings).toEqual([expect.stringContaining('customer.read')]);
  expect(await orderOf(shop, transactionId)).toMatchObject({ status: 'paid' });
  const { checks } = await shop.paddlock.doctor();
  expect(checks.find(({ name }) => name === 'billing customers')).toMatchObject({ status: 'warning' });
});

it("keeps Classic's user ids apart from the host's", async () => {
  const shop = await openShop('memory');
  const { classic } = shop.paddle;
  await shop.deliver(classic.buy({ productId: classic.products.monthly.id, userId: '482113' }));
  expect(await shop.paddlock.entitlements('482113')).toEqual([]);
  expect(await shop.paddlock.entitlements('classic:482113')).toMatchObject([{ active: true }]);
});

it("reads an import's owner from its Classic passthrough, which no claim outranks", async () => {
  const { paddle, clock, openNode, deliver } = await openShop('memory');
  const node = openNode({
    providers: [
      paddleBilling({ ...paddle.billingOptions, clock, accountField: 'user' }),
      paddleClassic({ ...paddle.classicOptions, clock, accountField: 'user' }),
    ],
  });
  const old = paddle.classic.buy({
    productId: paddle.classic.products.monthly.id,
    passthrough: { user: 42 },
    ...ADA,
  });
  const { subscriptionId } = await deliver(paddle.classic.importIntoBilling(old.subscriptionId), node);
  await node.claimSales('eve', { email: ADA.email });
  const { transactionId } = await deliver(paddle.billing.renew(subscriptionId), node);
  expect((await node.getSubscription(subscriptionId)).account).toBe('42');
  expect((await node.listOrders({ transactionId })).data).toMatchObject([{ account: '42' }]);
});
