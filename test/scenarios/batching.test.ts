import { setImmediate } from 'node:timers/promises';
import { paddleBilling } from '@paddlock/adapter-paddle';
import { expect, it, onTestFinished } from 'vitest';
import { paidAtPaddle } from '../support/sales.ts';
import { openShop } from '../support/shop.ts';
import { aroundCommits, eventually, gate, overriding, stillClock } from '../support/store-hooks.ts';
import { onEachStore } from '../support/stores.ts';

const outcomeOf = (promise) =>
  promise.then(
    ({ status }) => status,
    ({ code }) => code,
  );
const holds = ({ events = [] }, { id }) => events.some((event) => event.id === id);

onEachStore('group commit', (kind) => {
  /** Sales paid at Paddle, and a node whose timers stand still and whose commits go through `hook`. */
  async function given(saleCount, hook = (_, commit) => commit(), optionsFor = () => ({})) {
    const shop = await openShop(kind);
    const sales = await Promise.all(
      Array.from({ length: saleCount }, (_, index) => paidAtPaddle(shop, { account: `buyer-${index}` })),
    );
    const clock = stillClock(shop.clock.now());
    const commits = [];
    const node = shop.openNode({
      clock,
      wrapStore: aroundCommits((changes, commit) => {
        commits.push(changes);
        return hook(changes, commit, commits.length);
      }),
      ...optionsFor(shop),
    });
    await node.ready();
    const send = (event) => outcomeOf(shop.receive(event, node));
    async function expectEachPaidOnce() {
      for (const { orderId } of sales) expect(await shop.noticeTypes({ orderId })).toEqual(['order.paid']);
    }
    return { shop, sales, clock, commits, node, send, expectEachPaidOnce };
  }

  function holdingFirstCommit() {
    const held = gate();
    return { ...held, hook: (_, commit, number) => (number === 1 ? held.pass().then(commit) : commit()) };
  }

  async function lock(shop, orderId) {
    const store = shop.database.open();
    await store.migrate();
    const holder = await store.locks.open();
    onTestFinished(() => holder.close().then(() => store.close()));
    expect(await holder.tryLock([`main/order:${orderId}`])).toEqual([true]);
    return holder;
  }

  it('answers a lone request with no timer, and only after its commit', async () => {
    const held = holdingFirstCommit();
    const { sales, send } = await given(1, held.hook);
    const answer = send(sales[0].paid);
    await held.reached;

    expect(await Promise.race([answer, setImmediate()])).toBeUndefined();
    held.open();
    expect(await answer).toBe('applied');
  });

  it('gives one commit to all that come while another is in flight', async () => {
    const held = holdingFirstCommit();
    const { sales, commits, send, expectEachPaidOnce } = await given(25, held.hook);
    const first = send(sales[0].paid);
    await held.reached;

    const others = sales.slice(1).map(({ paid }) => send(paid));
    held.open();
    await Promise.all([first, ...others]);

    expect(commits.map(({ events }) => events.length)).toEqual([1, 24]);
    await expectEachPaidOnce();
  });

  it('decides two events of one order, and two copies of one event, in sequence', async () => {
    const { shop, sales, commits, node, expectEachPaidOnce } = await given(1);
    const [{ paid, completed }] = sales;

    const receipts = await Promise.all(
      [completed, paid, completed].map((event) => shop.receive(event, node)),
    );

    expect(receipts.map(({ repeated }) => repeated)).toEqual([false, false, true]);
    expect(commits).toMatchObject([
      { orders: [{ version: 2 }], events: [{ id: completed.id }, { id: paid.id }] },
    ]);
    await expectEachPaidOnce();
  });

  it('leaves out a contended order, which times out in 3 s and succeeds on the retry', async () => {
    const { shop, sales, clock, send, expectEachPaidOnce } = await given(4);
    const holder = await lock(shop, sales[0].orderId);

    const [contended, ...others] = sales.map(({ paid }) => send(paid));
    expect(await Promise.all(others)).toEqual(['applied', 'applied', 'applied']);
    clock.advance(3000);
    expect(await contended).toBe('lock_timeout');

    await holder.close();
    expect(await send(sales[0].paid)).toBe('applied');
    await expectEachPaidOnce();
  });

  it('leaves out a change that comes to need an order which its batch was refused', async () => {
    const { shop, sales, clock, send } = await given(2);
    await send(sales[0].paid);
    const { events } = shop.paddle.billing.refund(sales[0].transactionId);
    await lock(shop, sales[0].orderId);

    // A refund names only its transaction, so it asks for the order after the first read.
    const [other, ...contended] = [sales[1].paid, sales[0].completed, events.at(-1)].map(send);
    expect(await other).toBe('applied');
    clock.advance(3000);

    expect(await Promise.all(contended)).toEqual(['lock_timeout', 'lock_timeout']);
    expect(await shop.paddlock.getOrder(sales[0].orderId)).toMatchObject({ status: 'paid', refunds: [] });
  });

  it('takes a contended order once it is free, even if onLockWait throws', async () => {
    const waits = [];
    const onLockWait = (waitedMs) => {
      waits.push(waitedMs);
      throw new Error('No metrics today');
    };
    const { shop, sales, clock, send } = await given(2, undefined, () => ({ onLockWait }));
    const holder = await lock(shop, sales[0].orderId);
    const [contended, other] = sales.map(({ paid }) => send(paid));
    await other;

    await holder.close();
    clock.advance(25);

    expect([await contended, waits]).toEqual(['applied', [25]]);
  });

  it('keeps an event whose rule throws as failed, with none of its half-made changes', async () => {
    const spoiledIds = new Set();
    const { shop, sales, send } = await given(3, undefined, ({ paddle }) => {
      const billing = paddleBilling(paddle.billingOptions);
      const spoil = ({ facts }) => ({
        facts: [{ ...facts[0], snapshot: { ...facts[0].snapshot, items: null } }],
      });
      const read = (body) => {
        const event = billing.read(body);
        return spoiledIds.has(event.id) ? { ...event, translate: () => spoil(event.translate()) } : event;
      };
      return { providers: [{ ...billing, read }] };
    });
    spoiledIds.add(sales[1].paid.id);

    expect(await Promise.all(sales.map(({ paid }) => send(paid)))).toEqual(['applied', 'failed', 'applied']);
    expect(await shop.paddlock.getOrder(sales[1].orderId)).toMatchObject({ status: 'pending', payments: [] });
  });

  it('fails only the event that the store will not take', async () => {
    const { sales, send } = await given(9, (changes, commit) =>
      holds(changes, sales[4].paid) ? Promise.reject(new Error('Row too large')) : commit(),
    );

    expect(await Promise.all(sales.map(({ paid }) => send(paid)))).toEqual(
      Array(9).fill('applied').with(4, 'unavailable'),
    );
  });

  it.each([1, 6])('books %i once when the reply to their commit is lost', async (count) => {
    const { sales, send, expectEachPaidOnce } = await given(count, async (_, commit, number) => {
      await commit();
      if (number === 1) throw new Error('Connection reset');
    });
    const sendAll = () => Promise.all(sales.map(({ paid }) => send(paid)));

    expect(await sendAll()).toEqual(Array(count).fill(count === 1 ? 'unavailable' : 'applied'));
    expect(await sendAll()).toEqual(Array(count).fill('applied'));
    await expectEachPaidOnce();
  });

  it('goes round a commit that hangs, and gives that one up within 4 s', async () => {
    const held = holdingFirstCommit();
    const { sales, clock, send, expectEachPaidOnce } = await given(2, held.hook);
    const stuck = send(sales[0].paid);
    await held.reached;

    const other = send(sales[1].paid);
    clock.advance(250);
    expect(await other).toBe('applied');
    clock.advance(2750);
    clock.advance(1000);
    expect(await stuck).toBe('unavailable');

    held.open();
    expect(await send(sales[0].paid)).toBe('applied');
    await expectEachPaidOnce();
  });

  it('answers at once while storage is down and in 3 s while it hangs, and then recovers', async () => {
    let trouble = () => Promise.reject(new Error('Connection refused'));
    const wrapStore = (store) => overriding(store, { session: () => trouble().then(() => store.session()) });
    const { sales, clock, send, expectEachPaidOnce } = await given(2, undefined, () => ({ wrapStore }));
    const sendAll = () => Promise.all(sales.map(({ paid }) => send(paid)));
    expect(await sendAll()).toEqual(['unavailable', 'unavailable']);

    const hang = gate();
    trouble = hang.pass;
    const answers = sendAll();
    await hang.reached;
    clock.advance(3000);
    expect(await answers).toEqual(['unavailable', 'unavailable']);

    hang.open();
    expect(await sendAll()).toEqual(['applied', 'applied']);
    await expectEachPaidOnce();
  });

  it('finishes what it has accepted before it closes, and accepts no more', async () => {
    const held = holdingFirstCommit();
    const { sales, node, send, expectEachPaidOnce } = await given(3, held.hook);
    const answers = [send(sales[0].paid)];
    await held.reached;
    answers.push(send(sales[1].paid), send(sales[2].paid));

    const closing = node.close();
    expect(await Promise.race([closing.then(() => 'closed'), setImmediate()])).toBeUndefined();
    expect(await send(sales[0].completed)).toBe('unavailable');
    held.open();
    await closing;

    expect(await Promise.all(answers)).toEqual(['applied', 'applied', 'applied']);
    await expectEachPaidOnce();
  });

  it('books a flood of doubled events, spread over two nodes, once', async () => {
    const { shop, sales, expectEachPaidOnce } = await given(60);
    const nodes = [shop.paddlock, shop.openNode()];
    const events = sales.flatMap(({ paid, completed }) => [paid, completed, completed, paid]);

    // As Paddle does, this sends again whatever a busy machine made time out.
    await Promise.all(events.map((event, index) => eventually(() => shop.receive(event, nodes[index % 2]))));

    expect((await shop.paddlock.listEvents({ limit: 1000 })).data).toHaveLength(120);
    await expectEachPaidOnce();
  });

  it('still sends a refund whose ledger entry was in a commit that lost its reply', async () => {
    const held = gate();
    const { shop, sales, node, send } = await given(3, async (_, commit, number) => {
      if (number === 1) await held.pass();
      await commit();
      if (number === 2) throw new Error('The reply was lost');
    });
    await shop.deliver(sales[0]);
    const first = send(sales[1].paid);
    await held.reached;

    const refunding = node.refund(sales[0].orderId, { requestId: 'once', reason: 'Goodwill' });
    const beside = send(sales[2].paid);
    held.open();

    expect(await refunding).toMatchObject({ created: true, refund: { status: 'sent' } });
    expect(await Promise.all([first, beside])).toEqual(['applied', 'applied']);
    expect(shop.paddle.billing.adjustments.list()).toHaveLength(1);
  });
});
