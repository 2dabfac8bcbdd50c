import { expect, it } from 'vitest';
import type { EventOutcome, InboxEvent } from '../../model/event.ts';
import type { EventQuery } from '../../ports/inbox.ts';
import { LONGEST_ID } from '../../values/ids.ts';
import { allRows } from '../../values/page.ts';
import { AWKWARD_TEXT, LARGE_LIST, longestText, newId, newIds } from './awkward-text.ts';
import { expectExactKeys, itFindsRows, itListsRows, itRefusesRepeats, type RowKind } from './row-tests.ts';
import { sampleEvent, withoutBody } from './sample-rows.ts';
import { describeStore, idsOf, type List, type MakeStore } from './store-under-test.ts';

const LONGEST_NOTE = 500;
const LARGEST_BODY_BYTES = 1024 * 1024;

const eventRows: RowKind<InboxEvent> = {
  plural: 'events',
  longestId: LONGEST_ID,
  sample: (id) => sampleEvent({ id }),
  write: (events) => ({ events: events.map(withoutBody) }),
  read: (from, rows) => from.inbox.get(idsOf(rows)),
};

const where =
  (filter: Partial<EventQuery>): List<InboxEvent> =>
  (from, query) =>
    from.inbox.list({ ...query, ...filter });

function outcomeOf(id: string, fields: Partial<EventOutcome> = {}): EventOutcome {
  return { id, status: 'applied', orderId: newId(), subscriptionId: newId(), note: 'booked', ...fields };
}

export function inboxContract(name: string, makeStore: MakeStore): void {
  describeStore(`${name}: Inbox`, makeStore, (tested) => {
    itListsRows(tested, eventRows, where({}), (event) => {
      const outcome = outcomeOf(event.id);
      return [{ eventOutcomes: [outcome] }, { ...event, ...outcome }];
    });

    it('returns an event as it was given, and never with its body', async () => {
      const event = sampleEvent({
        status: 'failed',
        type: longestText(LONGEST_ID),
        orderId: newId(),
        transactionId: longestText(LONGEST_ID),
        note: longestText(LONGEST_NOTE),
        occurredAt: null,
      });
      await tested.commit({ events: [{ ...event, body: 'personal data' }] });

      await tested.expectRead((from) => from.inbox.get([event.id]), [event]);
      await tested.expectListed(where({ orderId: event.orderId ?? undefined }), [event]);
    });

    it.each([
      ['an empty body', ''],
      ['a body of awkward text', `\ufeff${AWKWARD_TEXT}\r\n `],
      ['a 1 MiB body of quotes and backslashes', '\'"\\\0'.repeat(LARGEST_BODY_BYTES / 4)],
      ['a 1 MiB body of emoji', '😀'.repeat(LARGEST_BODY_BYTES / 4)],
    ])('keeps %s exactly', async (_title, body) => {
      const event = { ...sampleEvent({ status: 'failed' }), body };
      await tested.commit({ events: [event] });

      // Compared here, since a diff of two such bodies would take minutes.
      await tested.expectRead(async (from) => (await from.inbox.body(event.id)) === body, true);
    });

    it('keeps a batch of 1 MiB bodies that is larger than a database packet', async () => {
      const body = 'x'.repeat(LARGEST_BODY_BYTES);
      const ids = newIds(20);
      await tested.commit({ events: ids.map((id) => ({ ...sampleEvent({ id, status: 'failed' }), body })) });

      for (const id of ids) expect((await tested.store.inbox.body(id))?.length).toBe(body.length);
    });

    it('has no body for an unknown event, one that kept none, or one that dropped it', async () => {
      const [dropped, kept] = [sampleEvent({ status: 'failed' }), sampleEvent({ status: 'failed' })];
      const [bare, unknownId] = [sampleEvent(), newId()];
      await tested.commit({ events: [{ ...dropped, body: 'a' }, { ...kept, body: 'b' }, withoutBody(bare)] });

      await tested.commit({ droppedBodyIds: [unknownId, dropped.id, bare.id] });

      const ids = [unknownId, bare.id, dropped.id, kept.id];
      await tested.expectRead(
        (from) => Promise.all(ids.map((id) => from.inbox.body(id))),
        [null, null, null, 'b'],
      );
      await tested.expectRead((from) => from.inbox.bodies(ids), new Map([[kept.id, 'b']]));
      await tested.expectRead((from) => from.inbox.bodies([]), new Map());
      await tested.expectInAnyOrder((from) => from.inbox.get(ids), [bare, dropped, kept]);
    });

    it(`reads the bodies of ${LARGE_LIST} events at once`, async () => {
      const ids = newIds(LARGE_LIST);
      await tested.commit({
        events: ids.map((id) => ({ ...sampleEvent({ id, status: 'failed' }), body: id })),
      });

      await tested.expectRead((from) => from.inbox.bodies(ids), new Map(ids.map((id) => [id, id])));
    });

    it('rewrites the transaction id of a stored or new event and nothing else, passing over unknown ids', async () => {
      const [stored, fresh] = [sampleEvent({ transactionId: null }), sampleEvent({ transactionId: null })];
      const named = [stored, fresh].map((event) => ({ ...event, transactionId: newId() }));
      const unknown = sampleEvent();
      await tested.commit({ events: [{ ...stored, body: 'kept' }] });

      await tested.commit({
        events: [withoutBody(fresh)],
        rewrittenEvents: [unknown, ...named].map((event) => ({ ...event, note: 'outdated' })),
      });

      await tested.expectInAnyOrder((from) => from.inbox.get(idsOf([unknown, ...named])), named);
      await tested.expectRead((from) => from.inbox.body(stored.id), 'kept');
    });

    it('replaces the whole outcome and nothing else, passing over unknown ids', async () => {
      const event = sampleEvent({ status: 'failed', orderId: newId(), subscriptionId: newId(), note: 'why' });
      const outcome = outcomeOf(event.id, { orderId: null, subscriptionId: null, note: AWKWARD_TEXT });
      const unknown = outcomeOf(newId());
      await tested.commit({ events: [{ ...event, body: 'kept' }] });

      await tested.commit({ eventOutcomes: [unknown, outcome] });
      await tested.commit({ eventOutcomes: [outcome] });

      await tested.expectRead((from) => from.inbox.get([event.id, unknown.id]), [{ ...event, ...outcome }]);
      await tested.expectRead((from) => from.inbox.body(event.id), 'kept');
    });

    it('applies an outcome to an event of the same commit', async () => {
      const event = sampleEvent({ status: 'waiting' });
      const outcome = outcomeOf(event.id);
      await tested.commit({ eventOutcomes: [outcome], events: [withoutBody(event)] });

      await tested.expectRead((from) => from.inbox.get([event.id]), [{ ...event, ...outcome }]);
    });

    it('lists by status, order and subscription, and follows outcomes', async () => {
      const earlier = await allRows((query) => tested.store.inbox.list({ ...query, status: 'waiting' }));
      const [orderId, subscriptionId, holdingPlace] = [newId(), newId(), newId()];
      const parked = sampleEvent({ status: 'waiting', orderId: holdingPlace });
      const both = sampleEvent({ orderId, subscriptionId });
      const ofOrder = sampleEvent({ status: 'waiting', orderId });
      const ofSubscription = sampleEvent({ status: 'ignored', subscriptionId });
      await tested.commit(eventRows.write([parked, both, ofOrder, ofSubscription]));
      await tested.expectListed(where({ status: 'waiting' }), [...earlier, parked, ofOrder]);

      const outcome = outcomeOf(parked.id, { orderId, subscriptionId });
      await tested.commit({ eventOutcomes: [outcome] });

      const booked = { ...parked, ...outcome };
      await tested.expectListed(where({ status: 'waiting' }), [...earlier, ofOrder]);
      await tested.expectListed(where({ orderId: holdingPlace }), []);
      await tested.expectListed(where({ orderId }), [booked, both, ofOrder]);
      await tested.expectListed(where({ subscriptionId }), [booked, both, ofSubscription]);
      await tested.expectListed(where({ orderId, subscriptionId }), [booked, both]);
      await tested.expectListed(where({ orderId, status: 'waiting' }), [ofOrder]);
      await tested.expectListed(where({ subscriptionId, status: 'ignored' }), [ofSubscription]);
    });

    it.each(['orderId', 'subscriptionId'] as const)('tells one %s from another byte for byte', (field) =>
      expectExactKeys(tested, eventRows, {
        longest: LONGEST_ID,
        field,
        find: async (from, key) => (await from.inbox.list({ limit: 10, [field]: key })).data,
      }),
    );

    it(`changes the outcomes and drops the bodies of ${LARGE_LIST} events at once`, async () => {
      const ids = newIds(LARGE_LIST);
      const eventOutcomes = ids.map((id) => outcomeOf(id));
      await tested.commit({
        events: ids.map((id) => ({ ...sampleEvent({ id, status: 'failed' }), body: id })),
      });

      await tested.commit({ eventOutcomes, droppedBodyIds: ids });

      await tested.expectInAnyOrder((from) => from.inbox.get(ids), eventOutcomes.map(sampleEvent));
      for (const id of [...ids.slice(0, 2), ...ids.slice(-2)]) {
        expect(await tested.store.inbox.body(id)).toBeNull();
      }
    });

    itFindsRows(tested, eventRows);
    itRefusesRepeats(tested, eventRows);
  });
}
