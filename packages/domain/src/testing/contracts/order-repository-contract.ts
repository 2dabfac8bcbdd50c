import { it } from 'vitest';
import type { Grant } from '../../model/grant.ts';
import type { OrderRecord } from '../../model/order.ts';
import type { OrderQuery } from '../../ports/order-repository.ts';
import { LONGEST_ACCOUNT, LONGEST_ID } from '../../values/ids.ts';
import { allRows } from '../../values/page.ts';
import { AWKWARD_TEXT, awkwardKeys, longestText, newId, newIds } from './awkward-text.ts';
import { fullOrders } from './full-order.ts';
import { nextVersion, PRECISE_INSTANT, sampleLink, sampleOrder, WHOLE_INSTANT } from './sample-rows.ts';
import { describeStore, idsOf, type List, type MakeStore } from './store-under-test.ts';

const where =
  (filter: Partial<OrderQuery>): List<OrderRecord> =>
  (from, query) =>
    from.orders.list({ ...query, ...filter });

const grantOf = (productId: string): Grant => ({ productId, quantity: 1, until: null, block: null });

export function orderRepositoryContract(name: string, makeStore: MakeStore): void {
  describeStore(`${name}: OrderRepository`, makeStore, (tested) => {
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

    it('tells the accounts of grants apart byte for byte', async () => {
      const grants = [grantOf('pro_1')];
      const orders = awkwardKeys(LONGEST_ACCOUNT).map((account) => sampleOrder({ account, grants }));
      await tested.commit({ orders });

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

    it('finds a due order that is not booked', async () => {
      const order = sampleOrder({ dueAtMs: 0, booked: false });
      await tested.commit({ orders: [order] });

      await tested.expectRead((from) => from.orders.due(0, 10), [order]);
    });

    it('points a transaction link at another order', async () => {
      const link = sampleLink();
      const moved = nextVersion(link, { orderId: newId() });
      await tested.commit({ links: [link] });
      await tested.commit({ links: [moved] });

      await tested.expectRead((from) => from.orders.links([link.id]), [moved]);
    });
  });
}
