import { it } from 'vitest';
import type { OrderRecord } from '../../model/order.ts';
import type { OrderQuery } from '../../ports/order-repository.ts';
import { LONGEST_ID } from '../../values/ids.ts';
import { allRows } from '../../values/page.ts';
import { AWKWARD_TEXT, longestText, newId, newIds } from './awkward-text.ts';
import { fullOrders } from './full-order.ts';
import { nextVersion, sampleLink, sampleOrder, WHOLE_INSTANT } from './sample-rows.ts';
import { describeStore, idsOf, type List, type MakeStore } from './store-under-test.ts';

const where =
  (filter: Partial<OrderQuery>): List<OrderRecord> =>
  (from, query) =>
    from.orders.list({ ...query, ...filter });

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
