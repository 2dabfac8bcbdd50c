import { expect, it } from 'vitest';
import { type KindName, kindEntries, type RecordOf } from '../../model/kinds.ts';
import { type ChangeSet, type Repositories, withSession } from '../../ports/store.ts';
import { WriteConflict } from '../../values/errors.ts';
import { systemClock } from '../../values/time.ts';
import { newId, newIds } from './awkward-text.ts';
import {
  nextVersion,
  sampleCase,
  sampleDelivery,
  sampleEvent,
  sampleNotice,
  sampleOrder,
  sampleRecord,
  withoutBody,
} from './sample-rows.ts';
import {
  describeStore,
  idsOf,
  inFixedOrder,
  type MakeStore,
  type StoreUnderTest,
} from './store-under-test.ts';

export interface SessionContractOptions<Transaction> {
  /** Runs any statement on a shared transaction, to prove that a failed one cannot be used again. */
  readonly useTransaction?: ((transaction: Transaction) => Promise<unknown>) | undefined;
}

const WRITERS = 12;

const KIND_NAMES = kindEntries().map(([name]) => name);

type NewRecords = { [Name in KindName]: RecordOf<Name>[] };

/** One new row for each list that has a rule. */
function newRows() {
  return {
    ...(Object.fromEntries(KIND_NAMES.map((name) => [name, [sampleRecord(name)]])) as NewRecords),
    deliveries: [sampleDelivery()],
    markers: [{ orderId: newId(), reference: 'alert:1' }],
    events: [withoutBody(sampleEvent())],
    notices: [sampleNotice()],
  };
}

type RuledList = keyof ReturnType<typeof newRows>;

const VERSIONED_LISTS = [...KIND_NAMES, 'deliveries'] as const;
const RULED_LISTS: readonly RuledList[] = [...VERSIONED_LISTS, 'markers', 'events', 'notices'];

/** Prepares a change that uses every list, and a read of all that it would touch. */
async function changeToEverything(tested: StoreUnderTest) {
  const order = sampleOrder({ account: newId() });
  const event = { ...sampleEvent({ status: 'failed' }), body: 'kept' };
  const notice = sampleNotice();
  await tested.commit({ orders: [order], events: [event], notices: [notice] });

  const rows = newRows();
  const grants = [{ productId: 'pro_1', quantity: 1, until: null, block: null }];
  const changes = {
    ...rows,
    orders: [nextVersion(order, { grants }), ...rows.orders],
    routedNoticeIds: [notice.id],
    cases: [sampleCase()],
    eventOutcomes: [
      { id: event.id, status: 'applied', orderId: null, subscriptionId: null, note: 'retried' },
    ],
    rewrittenEvents: [{ ...event, transactionId: newId() }],
    droppedBodyIds: [event.id],
    rewrittenNotices: [{ ...notice, data: {} }],
  } satisfies Required<Omit<ChangeSet, 'tallies'>>;

  const read = async (from: Repositories) => ({
    ...Object.fromEntries(
      await Promise.all(
        KIND_NAMES.map(async (name) => [
          name,
          inFixedOrder<object>(await from[name].get(idsOf(changes[name]))),
        ]),
      ),
    ),
    deliveries: await from.outbox.deliveries(rows.deliveries.map((row) => row.noticeId)),
    markers: await from.markers.get(rows.markers.map((row) => row.orderId)),
    events: await from.inbox.get(idsOf(rows.events)),
    notices: await from.outbox.get(idsOf(rows.notices)),
    cases: await from.cases.get(idsOf(changes.cases)),
    unrouted: await from.outbox.unroutedAmong([notice.id]),
    outcome: await from.inbox.get([event.id]),
    body: await from.inbox.body(event.id),
    rewritten: await from.outbox.get([notice.id]),
  });
  return { changes, read, before: await read(tested.store) };
}

/** Commits all at once, and returns the one that won. All the others must meet a conflict. */
async function soleWinner<Changes extends ChangeSet>(tested: StoreUnderTest, rivals: Changes[]) {
  const outcomes = await Promise.allSettled(rivals.map((changes) => tested.commit(changes)));
  const failures = outcomes.flatMap((outcome) => (outcome.status === 'rejected' ? [outcome.reason] : []));
  expect(failures).toEqual(rivals.slice(1).map(() => expect.any(WriteConflict)));
  return rivals[outcomes.findIndex((outcome) => outcome.status === 'fulfilled')] as Changes;
}

export function sessionContract<Transaction>(
  name: string,
  makeStore: MakeStore<Transaction>,
  options: SessionContractOptions<Transaction> = {},
): void {
  describeStore(`${name}: Session`, makeStore, (tested) => {
    atomicityTests(tested);
    raceTests(tested);
    freshnessTests(tested);
    alongsideTests(tested, options);
  });
}

function atomicityTests(tested: StoreUnderTest): void {
  it('writes every list of a change set in one commit', async () => {
    const { changes, read, before } = await changeToEverything(tested);

    await tested.commit(changes);

    const after = await read(tested.store);
    for (const part of Object.keys(before)) {
      expect(after[part], part).not.toEqual(before[part]);
    }
  });

  it('accepts a change set with nothing in it', async () => {
    const emptyLists = Object.fromEntries(RULED_LISTS.map((list) => [list, []]));

    await expect(tested.commit({})).resolves.toBeUndefined();
    await expect(tested.commit({ ...emptyLists, routedNoticeIds: [], cases: [] })).resolves.toBeUndefined();
  });

  it.each(RULED_LISTS)('writes nothing at all when one of the %s is already stored', async (list) => {
    const stored = newRows()[list];
    await tested.commit({ [list]: stored });
    const { changes, read, before } = await changeToEverything(tested);

    await tested.expectConflict({ ...changes, [list]: [...changes[list], ...stored] });

    await tested.expectRead(read, before);
  });

  it.each(VERSIONED_LISTS)('writes nothing at all when one of the %s replaces no row', async (list) => {
    const unknown = newRows()[list].map((row) => nextVersion(row));
    const { changes, read, before } = await changeToEverything(tested);

    await tested.expectConflict({ ...changes, [list]: [...changes[list], ...unknown] });

    await tested.expectRead(read, before);
  });

  it('writes nothing at all when a notice cannot be routed', async () => {
    const { changes, read, before } = await changeToEverything(tested);

    await tested.expectConflict({ ...changes, routedNoticeIds: [...changes.routedNoticeIds, newId()] });

    await tested.expectRead(read, before);
  });

  it('goes on under its locks after a conflict and a commit', async () => {
    const [order, lost] = [sampleOrder(), sampleOrder()];
    await withSession(tested.store, async (session) => {
      await session.tryLock([order.id]);
      await session.commit({ orders: [order] });
      await expect(session.commit({ orders: [lost, order] })).rejects.toBeInstanceOf(WriteConflict);
      await session.commit({ orders: [nextVersion(order)] });
      await session.orders.get([order.id]);

      expect(await withSession(tested.store, (other) => other.tryLock([order.id]))).toEqual([false]);
      expect(session.lost.aborted).toBe(false);
    });

    await tested.expectRead((from) => from.orders.get([order.id, lost.id]), [nextVersion(order)]);
  });

  it('either keeps a lock through its commit, or writes no more once another has it', async () => {
    const order = sampleOrder();
    await withSession(tested.store, (rival) =>
      withSession(tested.store, async (session) => {
        await session.tryLock([order.id]);
        await session.commit({ orders: [order] });
        const [taken] = await rival.tryLock([order.id]);

        const [outcome] = await Promise.allSettled([session.commit({ orders: [nextVersion(order)] })]);

        expect([outcome.status, session.lost.aborted]).toEqual([taken ? 'rejected' : 'fulfilled', taken]);
        expect(await rival.orders.get([order.id])).toEqual([taken ? order : nextVersion(order)]);
      }),
    );
  });
}

function raceTests(tested: StoreUnderTest): void {
  /** Each rival also writes a marker of its own, which shows whether any of its commit was kept. */
  async function expectOneToWin(contested: (rival: number) => ChangeSet): Promise<void> {
    const orderId = newId();
    const rivals = newIds(WRITERS).map((reference, rival) => {
      const changes = contested(rival);
      const own = { orderId, reference };
      return { ...changes, markers: [...(changes.markers ?? []), own] };
    });

    const winner = await soleWinner(tested, rivals);

    await tested.expectRead((from) => from.markers.get([orderId]), winner.markers.slice(-1));
  }

  it.each(RULED_LISTS)('lets one of many writers create the same row of %s', async (list) => {
    const rows = newRows()[list];
    await expectOneToWin(() => ({ [list]: rows }));
  });

  it.each(VERSIONED_LISTS)('lets one of many writers replace the same version of %s', async (list) => {
    const rows = newRows()[list];
    await tested.commit({ [list]: rows });
    await expectOneToWin(() => ({ [list]: rows.map((row) => nextVersion(row)) }));
  });

  it('lets one of many writers route the same notice', async () => {
    const notice = sampleNotice();
    await tested.commit({ notices: [notice] });
    await expectOneToWin(() => ({ routedNoticeIds: [notice.id] }));
  });

  it('lets one writer win when they name the same rows in opposite orders', async () => {
    const orders = newIds(20).map((id) => sampleOrder({ id }));
    await tested.commit({ orders });
    const replaced = orders.map((order) => nextVersion(order));
    await expectOneToWin((rival) => ({ orders: rival % 2 ? replaced : replaced.toReversed() }));
  });

  it('lets all of many unrelated writers commit', async () => {
    const changeSets = Array.from({ length: WRITERS * 4 }, newRows);

    await Promise.all(changeSets.map((changes) => tested.commit(changes)));

    const orders = changeSets.flatMap((changes) => changes.orders);
    await tested.expectInAnyOrder((from) => from.orders.get(idsOf(orders)), orders);
  });

  it('loses no update among writers that read again after a conflict', async () => {
    const order = sampleOrder();
    await tested.commit({ orders: [order] });

    const countOnce = () =>
      withSession(tested.store, async (session) => {
        // Each conflict means that another writer has finished, which bounds the tries.
        for (let tries = 0; tries < WRITERS; tries++) {
          const stored = await session.orders.get([order.id]);
          const orders = stored.map((row) => nextVersion(row, { sequence: row.sequence + 1 }));
          try {
            return await session.commit({ orders });
          } catch (error) {
            if (!(error instanceof WriteConflict)) throw error;
          }
        }
      });
    await Promise.all(Array.from({ length: WRITERS }, countOnce));

    const counted = { ...order, version: WRITERS + 1, sequence: WRITERS };
    await tested.expectRead((from) => from.orders.get([order.id]), [counted]);
  });
}

function freshnessTests(tested: StoreUnderTest): void {
  it('sees what another session committed since its last read', async () => {
    const { changes, read, before } = await changeToEverything(tested);

    const seen = await withSession(tested.store, async (session) => {
      expect(await read(session)).toEqual(before);
      await tested.commit(changes);
      return read(session);
    });

    expect(seen).not.toEqual(before);
    expect(seen).toEqual(await read(tested.store));
  });

  it('calls `onQueued` at most once, before its answer, and can be read from then', async () => {
    const [taken, free] = [sampleOrder(), sampleOrder()];
    await tested.commit({ orders: [taken, free] });
    await withSession(tested.store, (rival) =>
      withSession(tested.store, async (session) => {
        await rival.tryLock([taken.id]);
        const reads: Promise<unknown>[] = [];

        const granted = await session.tryLock([taken.id, free.id], () => {
          reads.push(session.orders.get([free.id]));
        });

        const callsBeforeAnswer = Math.min(reads.length, 1);
        await session.commit({ orders: [nextVersion(free)] });
        expect(granted).toEqual([false, true]);
        expect(await Promise.all(reads)).toEqual(Array(callsBeforeAnswer).fill([free]));
      }),
    );
  });

  it('still reads afresh after a conflict and after its own commit', async () => {
    const first = sampleOrder();
    const second = nextVersion(first);
    const third = nextVersion(second);
    await withSession(tested.store, async (session) => {
      await expect(session.commit({ orders: [second] })).rejects.toBeInstanceOf(WriteConflict);
      expect(await session.orders.get([first.id])).toEqual([]);
      await tested.commit({ orders: [first] });
      expect(await session.orders.get([first.id])).toEqual([first]);

      await session.commit({ orders: [second] });
      expect(await session.orders.get([first.id])).toEqual([second]);
      await tested.commit({ orders: [third] });
      expect(await session.orders.get([first.id])).toEqual([third]);
    });
  });
}

function alongsideTests<Transaction>(
  tested: StoreUnderTest<Transaction>,
  { useTransaction }: SessionContractOptions<Transaction>,
): void {
  const commitWith = (changes: ChangeSet, alongside: (transaction: Transaction) => Promise<void>) =>
    withSession(tested.store, (session) => session.commit(changes, alongside));

  it('runs `alongside` once in a commit, and not in one that conflicts', async ({ skip }) => {
    if (!tested.store.sharesTransactions) skip();
    const order = sampleOrder();
    let runs = 0;
    const count = async () => {
      runs++;
    };

    await commitWith({ orders: [order] }, count);
    await expect(commitWith({ orders: [order] }, count)).rejects.toBeInstanceOf(WriteConflict);

    expect(runs).toBe(1);
    await tested.expectRead((from) => from.orders.get([order.id]), [order]);
  });

  it('shows and keeps nothing of a commit whose `alongside` throws', async ({ skip }) => {
    if (!tested.store.sharesTransactions) skip();
    const { changes, read, before } = await changeToEverything(tested);
    let seenMeanwhile: Promise<unknown> | undefined;

    const commit = commitWith(changes, async () => {
      seenMeanwhile = withSession(tested.store, read);
      // A store may make the reader wait for this transaction, so the wait here must end.
      await Promise.race([seenMeanwhile, new Promise<void>((resolve) => systemClock.after(250, resolve))]);
      throw new Error('The handler failed.');
    });

    await expect(commit).rejects.toThrow('The handler failed.');
    expect(await seenMeanwhile).toEqual(before);
    await tested.expectRead(read, before);
  });

  it('makes the transaction useless once `alongside` has thrown', async ({ skip }) => {
    if (!tested.store.sharesTransactions || !useTransaction) return skip();
    let useAgain: (() => Promise<unknown>) | undefined;

    const commit = commitWith({ orders: [sampleOrder()] }, async (transaction) => {
      await useTransaction(transaction);
      useAgain = async () => useTransaction(transaction);
      throw new Error('The handler failed.');
    });

    await expect(commit).rejects.toThrow('The handler failed.');
    await expect(useAgain?.()).rejects.toThrow();
  });
}
