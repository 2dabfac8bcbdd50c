import { AlreadySubscribed } from '@paddlock/domain';
import { DAY_MS, HOUR_MS } from '@paddlock/domain/ports';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { PROVIDERS, sellerOn } from '../support/seller.ts';
import { openShop } from '../support/shop.ts';
import { freshDatabase, onEachStore } from '../support/stores.ts';

const SCALE = Number(process.env.ANY_ORDER_SCALE ?? 1);
const SEED = Number(process.env.ANY_ORDER_SEED ?? 1);
const HISTORIES = { memory: 60, sqlite: 4, mysql: 4, postgres: 4 };
const PRICES = ['monthly', 'annual', 'trial', 'oneTime'];
/** Each email has one claimant, since which of two claims comes first is the host's doing. */
const CLAIMANTS = { 'ada@example.com': 'ada', 'Bob@example.com': 'bob', 'cy@example.com': 'cy' };

/** Custom data names this account, and no checkout or claim does: those stay with it if they follow its merge. */
const MERGED = 'dee';

/** What the histories must reach: accounts that only a claim, a move or a merge fills, and the cases of accounts. */
const SIGHTS = ['cy', 'team-0', 'team-1', 'heir', 'overlap', 'repeat-trial'];

/** Paddle refuses many of these in many states. A refused step is passed over. */
const STEPS = {
  buy(world, { provider, price, quantity, variant, email, unstamped }) {
    const seller = sellerOn(world, provider);
    const attemptId = `attempt-${world.sales.length}`;
    const store = variant === 0 ? 'another' : 'main';
    const stamp = { paddlock_store: store, paddlock_attempt: attemptId };
    const customData = variant === 1 || unstamped ? (variant > 7 ? { user: MERGED } : undefined) : stamp;
    // Each purchase is moved to one account only, since which of two moves comes last is the host's doing.
    const team = `team-${variant % 2}`;
    // 2 has no checkout, 3 ordered another plan and 4 more seats.
    const priceId = seller.prices[variant === 3 ? 'annual' : price].id;
    const items = [{ priceId, quantity: variant === 4 ? 3 : quantity }];
    const account = variant % 2 ? 'ada' : 'bob';
    const vouched = CLAIMANTS[email] === account ? { email } : {};
    if (variant > 2 && !unstamped)
      world.checkouts.push({ attemptId, account, ...vouched, currency: 'USD', items });
    const pay = () => {
      const story = seller.buy(seller.prices[price], {
        customData,
        quantity,
        email,
        customerName: attemptId,
        taxRate: 0.2,
      });
      world.sales.push({ provider, pay, customData, team, id: story.subscriptionId, buyer: story });
      return { ...story, provider };
    };
    return pay();
  },
  claim: (world, { email }) =>
    void world.commands.push((node) => node.claimSales(CLAIMANTS[email], { email })),
  move(world, { sale: { id, buyer, team: account }, variant }) {
    world.commands.push(async (node) => {
      if (id && variant % 2) return node.moveSubscription(id, { account });
      const [order] = (await node.listOrders({ transactionId: buyer.transactionId })).data;
      return node.moveOrder(order?.id ?? 'unknown', { account });
    });
  },
  merge: (world) => void world.commands.push((node) => node.mergeAccount('heir', { from: MERGED })),
  changeEmail({ paddle: { billing, classic } }, { sale: { buyer }, email }) {
    if (buyer.customerId) billing.updateCustomer(buyer.customerId, { email });
    else classic.changeEmail(buyer.userId, email);
  },
  payAgain: (_, { sale }) => sale.pay(),
  renew: (_, { seller, sale }) => seller.renew(sale.id),
  fail: (_, { seller, sale }) => seller.renew(sale.id, { outcome: 'failed' }),
  recover: (_, { seller, sale }) => seller.recover(sale.id),
  change: (_, { seller, sale, variant, quantity }) =>
    seller.change(sale.id, seller.prices[PRICES[variant % 2]], quantity),
  pause: (_, { seller, sale }) => seller.pause(sale.id),
  takeEffect: (_, { seller, sale }) => seller.applyScheduledChange(sale.id),
  resume: (_, { seller, sale }) => seller.resume(sale.id),
  cancel: (_, { seller, sale }) => seller.cancel(sale.id),
  charge: ({ paddle: { billing } }, { sale }) => billing.charge(sale.id, { items: [billing.prices.oneTime] }),
  changeCard: ({ paddle }, { sale }) => paddle.billing.changeCard(sale.id),
  import(world, { sale }) {
    if (sale.imported) return;
    const { subscriptionId } = world.paddle.classic.importIntoBilling(sale.id);
    sale.imported = true;
    world.sales.push({ ...sale, provider: 'billing', id: subscriptionId });
  },
  refund(world, { payment, variant }) {
    const terms = [{}, { amount: 150 }, { taxOnly: true }][variant % 3];
    sellerOn(world, payment.provider).refund(payment.transactionId, terms);
  },
  askRefund({ paddle: { billing } }, { payment, variant }) {
    const { adjustmentId } = billing.refund(payment.transactionId, { amount: 200, pending: true });
    if (variant % 2) billing.reject(adjustmentId);
  },
  credit: ({ paddle }, { payment }) => void paddle.billing.credit(payment.transactionId, { amount: 50 }),
  warn({ paddle: { billing } }, { payment, variant }) {
    const { adjustmentId } = billing.chargebackWarning(payment.transactionId);
    if (variant % 3) billing.reverse(adjustmentId, { announceOriginal: variant % 3 === 1 });
  },
  dispute(world, { payment, variant }) {
    const seller = sellerOn(world, payment.provider);
    const dispute = seller.dispute(payment.transactionId);
    if (variant % 2) seller.winDispute(dispute);
  },
  review({ paddle: { classic } }, { payment, variant }) {
    const { reviewId } = classic.review(payment.transactionId);
    if (variant % 3) classic.closeReview(reviewId, variant % 3 === 1 ? 'accepted' : 'rejected');
  },
};

const step = fc.record({
  name: fc.constantFrom(
    'buy',
    'buy',
    'claim',
    'move',
    'changeEmail',
    'renew',
    'renew',
    'refund',
    'change',
    'import',
    ...Object.keys(STEPS),
  ),
  provider: fc.constantFrom(...PROVIDERS),
  price: fc.constantFrom('monthly', ...PRICES),
  quantity: fc.integer({ min: 1, max: 2 }),
  email: fc.constantFrom(...Object.keys(CLAIMANTS)),
  unstamped: fc.constantFrom(false, false, true),
  variant: fc.nat(11),
  target: fc.nat(20),
  afterMs: fc.constantFrom(0, HOUR_MS, 10 * DAY_MS, 31 * DAY_MS),
});

function play({ paddle, clock }, steps) {
  const world = { paddle, checkouts: [], commands: [], sales: [], payments: [] };
  for (const [index, { name, target, afterMs, ...choices }] of steps.entries()) {
    clock.advance(afterMs);
    const sale = world.sales[target % world.sales.length];
    const payment = world.payments[target % world.payments.length];
    try {
      const seller = sale && sellerOn(world, sale.provider);
      const story = STEPS[index === 0 ? 'buy' : name](world, { ...choices, sale, payment, seller });
      if (story?.transactionId) world.payments.push({ provider: sale?.provider, ...story });
    } catch (error) {
      if (error.constructor.name !== 'Refusal') throw error;
    }
  }
  clock.advance(HOUR_MS);
  return world;
}

/**
 * A host cannot move a sale that has yet to arrive, and is refused a second subscription until its payment
 * has. Such a call is made again after each later arrival.
 */
async function deliver(node, arrivals, atOnce) {
  let early = [];
  async function offer(batch) {
    const refused = [];
    const keep = (arrive) => (error) => {
      if (error.code !== 'not_found' && !(error instanceof AlreadySubscribed)) throw error;
      refused.push(arrive);
    };
    await Promise.all(batch.map((arrive) => arrive(node).catch(keep(arrive))));
    early = refused;
  }
  for (let next = 0; next < arrivals.length; next += atOnce)
    await offer([...early, ...arrivals.slice(next, next + atOnce)]);
  // A checkout that comes last can book the sale that a move is waiting for.
  await offer(early);
  await offer(early);
}

const sorted = (rows, keyOf = ({ id }) => id) => rows.toSorted((a, b) => keyOf(a).localeCompare(keyOf(b)));

async function booksOf(node, nowMs) {
  const all = { limit: 1000 };
  const orders = sorted((await node.listOrders(all)).data).map(({ applied, ...order }) => order);
  const subscriptions = sorted((await node.listSubscriptions(all)).data);
  const entitlements = {};
  const accounts = {};
  for (const account of new Set([...orders, ...subscriptions].map((row) => row.account))) {
    const times = [nowMs, nowMs + 20 * DAY_MS].map((ms) => ({ at: new Date(ms).toISOString() }));
    const found = await node.getAccount(account);
    accounts[account] = { ...found, customers: sorted(found.customers, JSON.stringify) };
    entitlements[account] = await Promise.all(times.map((query) => node.entitlements(account, query)));
  }
  return {
    orders,
    subscriptions,
    entitlements,
    accounts,
    openCases: sorted((await node.listCases({ ...all, status: 'open' })).data),
    unapplied: sorted((await node.listEvents(all)).data)
      .filter(({ status }) => status === 'waiting' || status === 'failed')
      .map(({ id, status }) => ({ id, status })),
  };
}

function expectPaddlesMoney(shop, { orders, unapplied }) {
  expect(unapplied.filter(({ status }) => status === 'failed')).toEqual([]);
  const { billing, classic } = shop.paddle;
  for (const { provider, transactionId, total, refunded } of orders.flatMap(({ payments }) => payments)) {
    const held = (provider === 'billing' ? billing.transactions : classic.orders).get(transactionId);
    const approved = sellerOn(shop, provider)
      .refundsOf(transactionId)
      .filter(({ status }) => status === 'approved');
    expect([total, refunded]).toEqual([held.total, approved.reduce((sum, refund) => sum + refund.total, 0)]);
  }
}

onEachStore('any history', (kind) => {
  it('ends in the same books in any order, with any duplicates', { timeout: 120_000 * SCALE }, async () => {
    const seen = new Set();
    const property = fc.asyncProperty(
      fc.array(step, { minLength: 1, maxLength: 24, size: 'max' }),
      fc.noShrink(fc.integer()),
      async (steps, shuffleSeed) => {
        const shop = await openShop('memory', { accountField: 'user' });
        const { checkouts, commands } = play(shop, steps);
        const arrivals = [
          ...checkouts.map((checkout) => (node) => node.checkout(checkout)),
          ...commands,
          ...shop.paddle.events.map((event) => (node) => shop.receive(event, node)),
        ];
        async function replay(order, atOnce = 1) {
          const node = shop.openNode({ store: (await freshDatabase(kind, shop.clock)).open() });
          await deliver(node, order, atOnce);
          const books = await booksOf(node, shop.clock.now());
          expect((await node.audit()).findings).toEqual([]);
          await node.close();
          return books;
        }
        const draw = (rows, minLength) =>
          fc.sample(fc.noBias(fc.shuffledSubarray(rows, { minLength })), { seed: shuffleSeed, numRuns: 2 });
        const withCopies = [...arrivals, ...draw(arrivals, 0)[0]];
        const [first, second] = draw(withCopies, withCopies.length);

        const expected = await replay(arrivals);
        expectPaddlesMoney(shop, expected);
        for (const each of [...Object.keys(expected.accounts), ...expected.openCases.map(({ kind }) => kind)])
          seen.add(each);
        expect(await replay(arrivals.toReversed())).toEqual(expected);
        expect(await replay(first)).toEqual(expected);
        expect(await replay(second, 8)).toEqual(expected);
      },
    );
    await fc.assert(property, { seed: SEED, numRuns: HISTORIES[kind] * SCALE });
    if (kind === 'memory') expect([...seen]).toEqual(expect.arrayContaining(SIGHTS));
  });
});
