import { describe, expect, it } from 'vitest';
import type { Delivery, NoticeRecord } from '../../model/notice-record.ts';
import { LONGEST_ID } from '../../values/ids.ts';
import { allRows } from '../../values/page.ts';
import { AWKWARD_TEXT, LARGE_LIST, longestText, newId, newIds } from './awkward-text.ts';
import {
  expectExactKeys,
  itChecksVersions,
  itFindsRows,
  itListsRows,
  itRefusesRepeats,
  type RowKind,
} from './row-tests.ts';
import { nextVersion, sampleDelivery, sampleNotice, WHOLE_INSTANT } from './sample-rows.ts';
import { describeStore, idsOf, type List, type MakeStore, type StoreUnderTest } from './store-under-test.ts';

const LONGEST_NOTICE_ID = 160;
const LONGEST_DELIVERY_ID = 300;
const LONGEST_HANDLER = 100;
const LONGEST_ERROR = 500;

export function outboxContract(name: string, makeStore: MakeStore): void {
  describeStore(`${name}: Outbox`, makeStore, (tested) => {
    describe('notices', () => noticeTests(tested));
    describe('deliveries', () => deliveryTests(tested));
  });
}

const noticeRows: RowKind<NoticeRecord> = {
  plural: 'notices',
  longestId: LONGEST_NOTICE_ID,
  sample: (id) => sampleNotice({ id }),
  write: (notices) => ({ notices }),
  read: (from, rows) => from.outbox.get(idsOf(rows)),
};

const everyNotice: List<NoticeRecord> = (from, query) => from.outbox.list(query);

function noticeTests(tested: StoreUnderTest): void {
  itListsRows(tested, noticeRows, everyNotice, (notice) => {
    const erased = { ...notice, data: {} };
    return [{ rewrittenNotices: [erased], routedNoticeIds: [notice.id] }, erased];
  });

  it('returns any plain JSON as it was given', async () => {
    const notice = sampleNotice({
      data: {
        [AWKWARD_TEXT]: [AWKWARD_TEXT, '\ud83d', null, true, [], {}],
        amounts: [Number.MAX_SAFE_INTEGER, Number.MIN_SAFE_INTEGER, 0.1],
        orderIds: newIds(10_000),
      },
    });
    await tested.commit({ notices: [notice] });

    await tested.expectRead((from) => from.outbox.get([notice.id]), [notice]);
  });

  it('offers notices oldest first until they are routed', async () => {
    const { outbox } = tested.store;
    await tested.commit({
      routedNoticeIds: await outbox.unroutedAmong(idsOf(await allRows(outbox.list.bind(outbox)))),
    });
    const [first, second, third] = [sampleNotice(), sampleNotice(), sampleNotice()];
    await tested.commit({ notices: [first, second] });
    await tested.commit({ notices: [third] });
    await tested.expectRead((from) => from.outbox.unrouted(2), [first, second]);

    await tested.commit({ routedNoticeIds: [second.id] });

    await tested.expectRead((from) => from.outbox.unrouted(10), [first, third]);
    await tested.expectRead(
      (from) => allRows((page) => from.outbox.list({ ...page, limit: 1, unrouted: true })),
      [first, third],
    );
    await tested.expectRead((from) => from.outbox.unroutedAmong([newId(), second.id, third.id]), [third.id]);
    await tested.expectRead((from) => from.outbox.unroutedAmong([]), []);
  });

  it('refuses to route a notice that is unknown or already routed', async () => {
    const [routed, waiting] = [sampleNotice(), sampleNotice()];
    await tested.commit({ notices: [routed, waiting] });
    await tested.commit({ routedNoticeIds: [routed.id] });

    await tested.expectConflict({ routedNoticeIds: [waiting.id, routed.id] });
    await tested.expectConflict({ routedNoticeIds: [waiting.id, newId()] });

    await tested.expectRead((from) => from.outbox.unroutedAmong([routed.id, waiting.id]), [waiting.id]);
  });

  it('rewrites the data of a notice and nothing else, passing over unknown ids', async () => {
    const [routed, waiting, unknown] = [sampleNotice(), sampleNotice(), sampleNotice()];
    const ids = idsOf([routed, waiting, unknown]);
    const data = { account: 'erased' };
    await tested.commit({ notices: [routed, waiting] });
    await tested.commit({ routedNoticeIds: [routed.id] });

    await tested.commit({
      rewrittenNotices: ids.map((id) => sampleNotice({ id, data, sequence: 9, type: 'order.held' })),
    });

    const rewritten = [routed, waiting].map((notice) => ({ ...notice, data }));
    await tested.expectInAnyOrder((from) => from.outbox.get(ids), rewritten);
    await tested.expectRead((from) => from.outbox.unroutedAmong(ids), [waiting.id]);
  });

  it(`routes and rewrites ${LARGE_LIST} notices at once`, async () => {
    const ids = newIds(LARGE_LIST);
    const notices = ids.map(noticeRows.sample);
    await tested.commit({ notices });
    await tested.expectRead(async (from) => (await from.outbox.unroutedAmong(ids)).sort(), ids.toSorted());

    const rewrittenNotices = notices.map((notice) => ({ ...notice, data: { was: notice.id } }));
    await tested.commit({ routedNoticeIds: ids, rewrittenNotices });

    await tested.expectRead((from) => from.outbox.unroutedAmong(ids), []);
    await tested.expectInAnyOrder((from) => from.outbox.get(ids), rewrittenNotices);
  });

  itFindsRows(tested, noticeRows);
  itRefusesRepeats(tested, noticeRows);
}

const deliveryRows: RowKind<Delivery> = {
  plural: 'deliveries',
  longestId: LONGEST_DELIVERY_ID,
  sample: (id) => sampleDelivery({ id }),
  write: (deliveries) => ({ deliveries }),
  read: (from, rows) => from.outbox.deliveries(rows.map((row) => row.noticeId)),
};

const withStatus =
  (status: 'pending' | 'dead'): List<Delivery> =>
  (from, query) =>
    from.outbox.listDeliveries({ ...query, status });

const DELIVERED = { status: 'delivered', dueAtMs: null, deliveredAt: WHOLE_INSTANT, attempts: 1 } as const;
const DROPPED = { status: 'dropped', dueAtMs: null } as const;
const DEAD = { status: 'dead', dueAtMs: null, error: longestText(LONGEST_ERROR), attempts: 20 } as const;

function deliveryTests(tested: StoreUnderTest): void {
  itListsRows(tested, deliveryRows, withStatus('pending'), (delivery) => {
    const retried = nextVersion(delivery, { attempts: 1, error: AWKWARD_TEXT, dueAtMs: 1 });
    return [{ deliveries: [retried] }, retried];
  });

  it('moves a delivery between the pending and dead lists, back to its old place', async () => {
    const pending = await allRows((query) => withStatus('pending')(tested.store, query));
    const dead = await allRows((query) => withStatus('dead')(tested.store, query));
    const [failing, finishing, waiting] = [sampleDelivery(), sampleDelivery(), sampleDelivery()];
    const died = nextVersion(failing, DEAD);
    await tested.commit({ deliveries: [failing, finishing, waiting] });

    await tested.commit({ deliveries: [died, nextVersion(finishing, DELIVERED)] });
    await tested.expectListed(withStatus('pending'), [...pending, waiting]);
    await tested.expectListed(withStatus('dead'), [...dead, died]);

    const revived = nextVersion(died, { status: 'pending', dueAtMs: 1, error: null });
    await tested.commit({ deliveries: [revived] });
    await tested.expectListed(withStatus('pending'), [...pending, revived, waiting]);
    await tested.expectListed(withStatus('dead'), dead);
  });

  it('keeps a dropped delivery with its notice, and nowhere that work is looked for', async () => {
    const shared = { noticeId: newId(), subject: newId() };
    const stored = [
      sampleDelivery({ ...shared, handler: newId() }),
      sampleDelivery({ ...shared, handler: newId(), ...DEAD }),
    ];
    const dropped = stored.map((delivery) => nextVersion(delivery, DROPPED));
    const handlers = stored.map(({ handler }) => handler);
    await tested.commit({ deliveries: stored });

    await tested.commit({ deliveries: dropped });

    await tested.expectInAnyOrder((from) => from.outbox.deliveries([shared.noticeId]), dropped);
    await tested.expectRead((from) => from.outbox.firstUnfinished([shared.subject], handlers), []);
    await tested.expectRead((from) => from.outbox.due(handlers, Number.MAX_SAFE_INTEGER, 10), []);
    for (const status of ['pending', 'dead'] as const) {
      const listed = await allRows((query) => withStatus(status)(tested.store, query));
      expect(listed.filter(({ subject }) => subject === shared.subject)).toEqual([]);
    }
  });

  it("returns all of a notice's deliveries, and a subject's unfinished ones", async () => {
    const shared = { noticeId: newId(), subject: newId() };
    const pending = sampleDelivery({ ...shared, handler: 'mail' });
    const dead = sampleDelivery({ ...shared, handler: 'crm', ...DEAD });
    const finishing = sampleDelivery(shared);
    const delivered = nextVersion(finishing, DELIVERED);
    await tested.commit({ deliveries: [pending, dead, finishing, sampleDelivery()] });
    await tested.commit({ deliveries: [delivered] });

    await tested.expectInAnyOrder(
      (from) => from.outbox.deliveries([shared.noticeId]),
      [pending, dead, delivered],
    );
    await tested.expectInAnyOrder(
      (from) => from.outbox.firstUnfinished([newId(), shared.subject], ['mail', 'crm', finishing.handler]),
      [pending, dead],
    );
    await tested.expectRead((from) => from.outbox.firstUnfinished([], ['mail']), []);
    await tested.expectRead((from) => from.outbox.firstUnfinished([shared.subject], []), []);
  });

  it('finds the first unfinished delivery of each subject and handler, in lines of any length', async () => {
    const lines = [1, 40, 2, 40, 1].flatMap((length) => {
      const subject = newId();
      return ['crm', 'mail', 'other'].map((handler) =>
        Array.from({ length }, (_, sequence) => sampleDelivery({ subject, handler, sequence })),
      );
    });
    const subjects = lines.map(([first]) => first?.subject as string);
    await tested.commit({ deliveries: lines.flat().reverse() });
    await tested.commit({
      deliveries: lines.flatMap((line) => line.slice(0, 1).map((first) => nextVersion(first, DELIVERED))),
    });

    await tested.expectInAnyOrder(
      (from) => from.outbox.firstUnfinished(subjects, ['mail', 'crm']),
      lines.flatMap((line) => line.slice(1, 2)).filter(({ handler }) => handler !== 'other'),
    );
  });

  it("finds these handlers' due deliveries soonest first, and follows a reservation", async () => {
    const nowMs = 1_800_000_000_000;
    const [mail, crm] = [newId(), newId()];
    const onTime = sampleDelivery({ handler: mail, dueAtMs: nowMs });
    const overdue = sampleDelivery({ handler: crm, dueAtMs: nowMs - 1 });
    const oldest = sampleDelivery({ handler: mail, dueAtMs: 0 });
    const notYet = sampleDelivery({ handler: crm, dueAtMs: nowMs + 1 });
    const dead = sampleDelivery({ handler: mail, ...DEAD });
    await tested.commit({ deliveries: [onTime, overdue, oldest, notYet, dead] });

    await tested.expectRead((from) => from.outbox.due([crm, mail], nowMs, 10), [oldest, overdue, onTime]);
    await tested.expectRead((from) => from.outbox.due([mail, crm], nowMs, 2), [oldest, overdue]);
    await tested.expectRead((from) => from.outbox.due([mail], nowMs, 10), [oldest, onTime]);
    await tested.expectRead((from) => from.outbox.due([], nowMs, 10), []);

    const reserved = nextVersion(oldest, { dueAtMs: Number.MAX_SAFE_INTEGER });
    await tested.commit({ deliveries: [reserved, nextVersion(overdue, DELIVERED)] });

    await tested.expectRead((from) => from.outbox.due([mail, crm], nowMs, 10), [onTime]);
    await tested.expectRead(
      (from) => from.outbox.due([mail, crm], Number.MAX_SAFE_INTEGER, 10),
      [onTime, notYet, reserved],
    );
  });

  it('tells notice ids apart byte for byte', () =>
    expectExactKeys(tested, deliveryRows, {
      longest: LONGEST_NOTICE_ID,
      field: 'noticeId',
      find: (from, noticeId) => from.outbox.deliveries([noticeId]),
    }));

  it('tells subjects apart byte for byte', () =>
    expectExactKeys(tested, deliveryRows, {
      longest: LONGEST_ID,
      field: 'subject',
      find: (from, subject) => from.outbox.firstUnfinished([subject], [sampleDelivery().handler]),
    }));

  it('tells handlers apart byte for byte', () =>
    expectExactKeys(tested, deliveryRows, {
      longest: LONGEST_HANDLER,
      field: 'handler',
      find: (from, handler) => from.outbox.due([handler], Number.MAX_SAFE_INTEGER, 10),
    }));

  it(`reads by ${LARGE_LIST} subjects or handlers at once`, async () => {
    const keys = newIds(LARGE_LIST);
    const deliveries = keys.map((key, at) =>
      sampleDelivery({ subject: key, handler: key, dueAtMs: LARGE_LIST - at }),
    );
    await tested.commit({ deliveries });

    await tested.expectInAnyOrder(
      (from) => from.outbox.firstUnfinished(keys, keys.slice(-3)),
      deliveries.slice(-3),
    );
    await tested.expectRead((from) => from.outbox.due(keys, LARGE_LIST, 3), deliveries.slice(-3).reverse());
  });

  itFindsRows(tested, deliveryRows);
  itChecksVersions(tested, deliveryRows);
}
