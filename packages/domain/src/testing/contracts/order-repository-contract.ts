import { it } from 'vitest';
import type { Grant } from '../../model/grant.ts';
import type { OrderRecord, TransactionLink } from '../../model/order.ts';
import type { OrderQuery } from '../../ports/order-repository.ts';
import { LONGEST_ACCOUNT, LONGEST_ID } from '../../values/ids.ts';
import { allRows } from '../../values/page.ts';
import { AWKWARD_TEXT, awkwardKeys, longestText, newId, newIds } from './awkward-text.ts';
import { fullOrders } from './full-order.ts';
import { expectExactKeys, itChecksVersions, itFindsRows, itListsRows, type RowKind } from './row-tests.ts';
import { nextVersion, PRECISE_INSTANT, sampleLink, sampleOrder, WHOLE_INSTANT } from './sample-rows.ts';
import { describeStore, idsOf, type List, type MakeStore } from './store-under-test.ts';

const orderRows: RowKind<OrderRecord> = {
  plural: 'orders',
  longestId: LONGEST_ID,
  sample: (id) => sampleOrder({ id }),
  write: (orders) => ({ orders }),
  read: (from, rows) => from.orders.get(idsOf(rows)),
};

const linkRows: RowKind<TransactionLink> = {
  plural: 'transaction links',
  longestId: LONGEST_ID,
  sample: (id) => sampleLink({ id, orderId: id }),
  write: (links) => ({ links }),
  read: (from, rows) => from.orders.links(idsOf(rows)),
};

const where =
  (filter: Partial<OrderQuery>): List<OrderRecord> =>
  (from, query) =>
    from.orders.list({ ...query, ...filter });

const grantOf = (productId: string): Grant => ({ productId, quantity: 1, until: null, block: null });

export function orderRepositoryContract(name: string, makeStore: MakeStore): void {
  describeStore(`${name}: OrderRepository`, makeStore, (tested) => {
    itListsRows(tested, orderRows, where({}), (order) => {
      const paid = nextVersion(order, { status: 'paid' });
      return [{ orders: [paid] }, paid];
    });

    it('returns an order as it was given, however large its numbers and text', async () => {
      const order = sampleOrder({
        attemptId: longestText(LONGEST_ID),
        checkout: {
          account: AWKWARD_TEXT,
          currency: 'JPY',
          items: [{ priceId: 'pri_1', quantity: 3, unitAmount: Number.MAX_SAFE_INTEGER }],
        },
        refunded: Number.MAX_SAFE_INTEGER,
        history: newIds(2000).map((actor) => ({
          at: WHOLE_INSTANT,
          actor,
          action: 'hold',
          note: `${AWKWARD_TEXT} cut short \ud83d`,
        })),
      });
      await tested.commit({ orders: [order] });

      await tested.expectRead((from) => from.orders.get([order.id]), [order]);
    });

    it('returns every field of an order as it was given', async () => {
      const orders = fullOrders();
      await tested.commit({ orders });
      await tested.expectInAnyOrder((from) => from.orders.get(idsOf(orders)), orders);

      const rewritten = orders.map((order) => nextVersion(order, { dueAtMs: null }));
      await tested.commit({ orders: rewritten });
      await tested.expectInAnyOrder((from) => from.orders.get(idsOf(orders)), rewritten);
    });

    it('lists the orders of an account, and moves one to its old place in a new account', async () => {
      const [account, other] = [newId(), newId()];
      const joining = sampleOrder({ account: null });
      const leaving = sampleOrder({ account });
      const staying = newIds(3).map((id) => sampleOrder({ id, account }));
      await tested.commit({ orders: [joining, leaving, ...staying] });
      await tested.expectListed(where({ account }), [leaving, ...staying]);

      const [joined, left] = [nextVersion(joining, { account }), nextVersion(leaving, { account: other })];
      await tested.commit({ orders: [left, joined] });

      await tested.expectListed(where({ account }), [joined, ...staying]);
      await tested.expectListed(where({ account: other }), [left]);
      await tested.expectListed(where({ account: newId() }), []);
    });

    it('leaves out orders that are not booked, only when asked to', async () => {
      const earlier = await allRows((query) => tested.store.orders.list({ ...query, bookedOnly: true }));
      const account = newId();
      const early = sampleOrder({ account, booked: false });
      const booked = [sampleOrder({ account }), sampleOrder({ account })];
      const late = sampleOrder({ account, booked: false });
      await tested.commit({ orders: [early, ...booked, late] });

      await tested.expectListed(where({ account }), [early, ...booked, late]);
      await tested.expectListed(where({ account, bookedOnly: false }), [early, ...booked, late]);
      await tested.expectListed(where({ account, bookedOnly: true }), booked);

      const nowBooked = nextVersion(early, { booked: true });
      await tested.commit({ orders: [nowBooked] });
      await tested.expectListed(where({ bookedOnly: true }), [...earlier, nowBooked, ...booked]);
    });

    it('tells accounts apart byte for byte', async () => {
      const grants = [grantOf('pro_1')];
      await expectExactKeys(
        tested,
        { ...orderRows, sample: (id) => sampleOrder({ id, grants }) },
        {
          longest: LONGEST_ACCOUNT,
          field: 'account',
          find: async (from, account) => (await from.orders.list({ limit: 10, account })).data,
        },
      );
      for (const account of awkwardKeys(LONGEST_ACCOUNT)) {
        await tested.expectRead((from) => from.orders.grants(account), grants);
      }
    });

    it("gathers the grants of an account's orders, equal ones included", async () => {
      const account = newId();
      const editor = grantOf('pro_editor');
      const blocked: Grant = {
        productId: AWKWARD_TEXT,
        quantity: Number.MAX_SAFE_INTEGER,
        until: PRECISE_INSTANT,
        block: 'disputed',
      };
      await tested.commit({
        orders: [
          sampleOrder({ account, grants: [editor, blocked] }),
          sampleOrder({ account, grants: [editor] }),
          sampleOrder({ account }),
          sampleOrder({ account: newId(), grants: [grantOf('pro_other')] }),
        ],
      });

      await tested.expectInAnyOrder((from) => from.orders.grants(account), [editor, editor, blocked]);
      await tested.expectRead((from) => from.orders.grants(newId()), []);
    });

    it('keeps grants in step as an order changes them or its account', async () => {
      const [account, other] = [newId(), newId()];
      const bought = sampleOrder({ account, grants: [grantOf('pro_old')] });
      const changed = nextVersion(bought, { grants: [grantOf('pro_new')] });
      const moved = nextVersion(changed, { account: other });
      await tested.commit({ orders: [bought] });

      await tested.commit({ orders: [changed] });
      await tested.expectRead((from) => from.orders.grants(account), [grantOf('pro_new')]);

      await tested.commit({ orders: [moved] });
      await tested.expectRead((from) => from.orders.grants(account), []);
      await tested.expectRead((from) => from.orders.grants(other), [grantOf('pro_new')]);

      await tested.commit({ orders: [nextVersion(moved, { grants: [] })] });
      await tested.expectRead((from) => from.orders.grants(other), []);
    });

    it('finds due orders soonest first, and follows their due times', async () => {
      const nowMs = 1_800_000_000_000;
      const onTime = sampleOrder({ dueAtMs: nowMs });
      const oldest = sampleOrder({ dueAtMs: 0, booked: false });
      const notYet = sampleOrder({ dueAtMs: nowMs + 1 });
      const overdue = sampleOrder({ dueAtMs: nowMs - 1 });
      const idle = sampleOrder();
      await tested.commit({ orders: [onTime, oldest, notYet, overdue, idle] });

      await tested.expectRead((from) => from.orders.due(nowMs, 10), [oldest, overdue, onTime]);
      await tested.expectRead((from) => from.orders.due(nowMs, 2), [oldest, overdue]);

      const postponed = nextVersion(overdue, { dueAtMs: Number.MAX_SAFE_INTEGER });
      const woken = nextVersion(idle, { dueAtMs: 5 });
      await tested.commit({ orders: [nextVersion(oldest, { dueAtMs: null }), postponed, woken] });

      const dueBy = (timeMs: number, orders: OrderRecord[]) =>
        tested.expectRead((from) => from.orders.due(timeMs, 10), orders);
      await dueBy(Number.MAX_SAFE_INTEGER - 1, [woken, onTime, notYet]);
      await dueBy(Number.MAX_SAFE_INTEGER, [woken, onTime, notYet, postponed]);
    });

    it('points a transaction link at another order', async () => {
      const link = sampleLink();
      const moved = nextVersion(link, { orderId: newId() });
      await tested.commit({ links: [link] });
      await tested.commit({ links: [moved] });

      await tested.expectRead((from) => from.orders.links([link.id]), [moved]);
    });

    itFindsRows(tested, orderRows);
    itChecksVersions(tested, orderRows);
    itFindsRows(tested, linkRows);
    itChecksVersions(tested, linkRows);
  });
}
