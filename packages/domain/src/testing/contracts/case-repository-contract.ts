import { it } from 'vitest';
import type { Case } from '../../model/case.ts';
import type { CaseQuery } from '../../ports/case-repository.ts';
import { LONGEST_ID } from '../../values/ids.ts';
import { allRows } from '../../values/page.ts';
import { AWKWARD_TEXT, longestText, newId } from './awkward-text.ts';
import { expectExactKeys, itFindsRows, itListsRows, type RowKind } from './row-tests.ts';
import { sampleCase, WHOLE_INSTANT } from './sample-rows.ts';
import { describeStore, idsOf, type List, type MakeStore } from './store-under-test.ts';

const caseRows: RowKind<Case> = {
  plural: 'cases',
  longestId: LONGEST_ID,
  sample: (id) => sampleCase({ id }),
  write: (cases) => ({ cases }),
  read: (from, rows) => from.cases.get(idsOf(rows)),
};

const where =
  (filter: Partial<CaseQuery>): List<Case> =>
  (from, query) =>
    from.cases.list({ ...query, ...filter });

const resolved = (open: Case): Case => ({
  ...open,
  status: 'resolved',
  resolvedAt: WHOLE_INSTANT,
  resolvedBy: 'support',
});

export function caseRepositoryContract(name: string, makeStore: MakeStore): void {
  describeStore(`${name}: CaseRepository`, makeStore, (tested) => {
    itListsRows(tested, caseRows, where({}), (open) => [{ cases: [resolved(open)] }, resolved(open)]);

    it('replaces all of a case by its id, even with an equal one', async () => {
      const opened = sampleCase();
      const replaced = resolved(
        sampleCase({
          id: opened.id,
          kind: 'unrecorded',
          reference: longestText(LONGEST_ID),
          detail: AWKWARD_TEXT,
        }),
      );
      await tested.commit({ cases: [opened] });
      await tested.commit({ cases: [replaced] });
      await tested.commit({ cases: [replaced] });

      await tested.expectRead((from) => from.cases.get([opened.id]), [replaced]);
      await tested.expectListed(where({ orderId: opened.orderId }), []);
      await tested.expectListed(where({ orderId: replaced.orderId }), [replaced]);
    });

    it('lists by order, by status and by both', async () => {
      const earlier = await allRows((query) => tested.store.cases.list({ ...query, status: 'open' }));
      const orderId = newId();
      const [first, second, last] = [
        sampleCase({ orderId }),
        sampleCase({ orderId }),
        sampleCase({ orderId }),
      ];
      const elsewhere = sampleCase();
      await tested.commit({ cases: [first, elsewhere, second, last] });
      await tested.commit({ cases: [resolved(last)] });

      await tested.expectListed(where({ orderId }), [first, second, resolved(last)]);
      await tested.expectListed(where({ orderId, status: 'open' }), [first, second]);
      await tested.expectListed(where({ orderId, status: 'resolved' }), [resolved(last)]);
      await tested.expectListed(where({ status: 'open' }), [...earlier, first, elsewhere, second]);
    });

    it('tells order ids apart byte for byte', () =>
      expectExactKeys(tested, caseRows, {
        longest: LONGEST_ID,
        field: 'orderId',
        find: async (from, orderId) => (await from.cases.list({ limit: 10, orderId })).data,
      }));

    itFindsRows(tested, caseRows);
  });
}
