import { describe, expect, it } from 'vitest';
import { type Kind, type KindName, kindEntries, type Versioned } from '../../model/kinds.ts';
import type { AnyRepository } from '../../ports/record-repository.ts';
import type { Repositories } from '../../ports/store.ts';
import { LONGEST_ACCOUNT, LONGEST_ID } from '../../values/ids.ts';
import { awkwardKeys, LARGE_LIST, newId, newIds } from './awkward-text.ts';
import { fullOrders } from './full-order.ts';
import { itChecksVersions, itFindsRows, itListsRows, type RowKind } from './row-tests.ts';
import { nextVersion, sampleRecord } from './sample-rows.ts';
import { describeStore, idsOf, type List, type MakeStore, type StoreUnderTest } from './store-under-test.ts';

/**
 * The fields that put a record in an index under some text, by `kind.index`. An index that is not
 * here reads the field of its own name, and a due time is `dueAtMs`.
 */
const INDEXED_FIELDS: Record<string, (text: string) => object> = {
  'orders.customer': (customerId) => paidWith({ kind: 'purchase', provider: 'billing', customerId }),
  'orders.receipt': (invoiceNumber) => paidWith({ invoiceNumber }),
  'orders.otherAccount': (account) => paidWith({ account }),
  'subscriptions.otherAccount': (value) => ({ fields: { account: { value, revision: '' } } }),
  'emails.otherAccount': (account) => ({ vouchedFor: [account] }),
  'orders.status': (status) => ({ booked: true, status }),
  'orders.kind': (kind) => ({ booked: true, kind }),
  'subscriptions.status': (talliedAs) => ({ talliedAs }),
  'subscriptions.customer': (value) => ({
    provider: 'billing',
    fields: { customerId: { value, revision: '' } },
  }),
  'emails.account': (account) => ({ claim: { emailKey: 'key', account, actor: 'host' } }),
};

function paidWith(fields: object): object {
  const payments = fullOrders()[0]?.payments ?? [];
  return {
    payments: payments.slice(0, 1).map((each) => ({ ...each, snapshot: { ...each.snapshot, ...fields } })),
  };
}

/** What every kind of record gets from its declaration. */
export function recordRepositoryContract(name: string, makeStore: MakeStore): void {
  describeStore(`${name}: RecordRepository`, makeStore, (tested) => {
    for (const [kindName, kind] of kindEntries()) {
      describe(kindName, () => {
        const rows = recordRows(kindName);
        const list: List<Versioned> = (from, query) => repositoryIn(from, kindName).list(query);
        itListsRows(tested, rows, list, (row) => [rows.write([nextVersion(row)]), nextVersion(row)]);
        if (kind.due) itFindsDueRecords(tested, kindName);
        for (const index of Object.keys(kind.indexes)) itKeepsIndex(tested, kindName, kind, index);
        itFindsRows(tested, rows);
        itChecksVersions(tested, rows);
      });
    }
  });
}

function repositoryIn(repositories: Repositories, kindName: KindName): AnyRepository {
  return repositories[kindName] as unknown as AnyRepository;
}

function recordRows(kindName: KindName): RowKind<Versioned> {
  return {
    plural: kindName,
    longestId: LONGEST_ID,
    sample: (id) => sampleRecord(kindName, id),
    write: (records) => ({ [kindName]: records }),
    read: (from, records) => repositoryIn(from, kindName).get(idsOf(records)),
  };
}

function itKeepsIndex(tested: StoreUnderTest, kindName: KindName, kind: Kind, index: string): void {
  const { write } = recordRows(kindName);
  const fieldsFor = INDEXED_FIELDS[`${kindName}.${index}`] ?? ((text: string) => ({ [index]: text }));
  const under = (text: string): Versioned => ({ ...sampleRecord(kindName), ...fieldsFor(text) });
  const valueIn = (record: Versioned): string => {
    const value = kind.indexes[index]?.(record);
    expect(value, `INDEXED_FIELDS must say how to fill ${kindName}.${index}`).toBeTypeOf('string');
    return value as string;
  };
  const beside =
    (record: Versioned): List<Versioned> =>
    (from, query) =>
      repositoryIn(from, kindName).list({ ...query, [index]: valueIn(record) });
  const find = (records: Versioned[]) => (from: Repositories) =>
    repositoryIn(from, kindName).find(index, records.map(valueIn));

  it(`lists by ${index} as records join, move and leave, each in its first place`, async () => {
    const [here, there] = [newId(), newId()];
    const [joining, moving, leaving] = [sampleRecord(kindName), under(here), under(here)];
    const staying = [under(here), under(here), under(here)];
    await tested.commit(write([joining, moving, leaving, ...staying]));
    await tested.expectListed(beside(moving), [moving, leaving, ...staying]);

    const [joined, moved] = [nextVersion(joining, fieldsFor(here)), nextVersion(moving, fieldsFor(there))];
    await tested.commit(write([moved, joined, nextVersion(sampleRecord(kindName, leaving.id))]));

    await tested.expectListed(beside(joined), [joined, ...staying]);
    await tested.expectListed(beside(moved), [moved]);
    await tested.expectListed(beside(under(newId())), []);
  });

  it(`finds by ${LARGE_LIST} values of ${index} at once, each record once`, async () => {
    const texts = newIds(LARGE_LIST);
    const wanted = [...texts, ...texts.slice(0, 1)].map(under);
    await tested.commit(write([under(newId()), ...wanted]));

    await tested.expectInAnyOrder(find([...wanted, under(newId())]), wanted);
    await tested.expectRead(find([]), []);
  });

  it(`tells values of ${index} apart byte for byte`, async () => {
    const records = awkwardKeys(LONGEST_ACCOUNT).map(under);
    await tested.commit(write(records));

    for (const record of records) {
      await tested.expectRead(find([record]), [record]);
      await tested.expectRead((from) => beside(record)(from, { limit: 9 }), { data: [record], next: null });
    }
  });
}

function itFindsDueRecords(tested: StoreUnderTest, kindName: KindName): void {
  const { write } = recordRows(kindName);
  const dueAt = (dueAtMs: number | null) => ({ ...sampleRecord(kindName), dueAtMs });
  const expectDue = (nowMs: number, limit: number, records: Versioned[]) =>
    tested.expectRead((from) => repositoryIn(from, kindName).due(nowMs, limit), records);

  it('finds due records soonest first, and follows their due times', async () => {
    const nowMs = 1_800_000_000_000;
    const [onTime, oldest, notYet] = [dueAt(nowMs), dueAt(0), dueAt(nowMs + 1)];
    const [overdue, idle] = [dueAt(nowMs - 1), dueAt(null)];
    await tested.commit(write([onTime, oldest, notYet, overdue, idle]));

    await expectDue(nowMs, 10, [oldest, overdue, onTime]);
    await expectDue(nowMs, 2, [oldest, overdue]);

    const postponed = nextVersion(overdue, { dueAtMs: Number.MAX_SAFE_INTEGER });
    const woken = nextVersion(idle, { dueAtMs: 5 });
    await tested.commit(write([nextVersion(oldest, { dueAtMs: null }), postponed, woken]));

    await expectDue(Number.MAX_SAFE_INTEGER - 1, 10, [woken, onTime, notYet]);
    await expectDue(Number.MAX_SAFE_INTEGER, 10, [woken, onTime, notYet, postponed]);
  });
}
