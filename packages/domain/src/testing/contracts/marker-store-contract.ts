import { it } from 'vitest';
import { LONGEST_ID } from '../../values/ids.ts';
import { awkwardKeys, LARGE_LIST, newId, newIds } from './awkward-text.ts';
import { describeStore, type MakeStore } from './store-under-test.ts';

const LONGEST_REFERENCE = 200;

export function markerStoreContract(name: string, makeStore: MakeStore): void {
  describeStore(`${name}: MarkerStore`, makeStore, (tested) => {
    it('returns every marker of the orders asked for, and no other', async () => {
      const orderId = newId();
      const pending = { orderId, reference: 'adj_1:pending' };
      const approved = { orderId, reference: 'adj_1:approved' };
      await tested.commit({ markers: [pending, { ...pending, orderId: newId() }] });
      await tested.commit({ markers: [approved] });

      await tested.expectInAnyOrder((from) => from.markers.get([newId(), orderId]), [pending, approved]);
      await tested.expectRead((from) => from.markers.get([]), []);
    });

    it('refuses a pair that is already stored, and keeps none of the others', async () => {
      const orderId = newId();
      const stored = { orderId, reference: 'alert:1' };
      const others = newIds(LARGE_LIST).map((reference) => ({ orderId, reference }));
      await tested.commit({ markers: [stored] });

      await tested.expectConflict({ markers: [...others, stored] });

      await tested.expectRead((from) => from.markers.get([orderId]), [stored]);
    });

    it('tells pairs apart that would be one if joined', async () => {
      const id = newId();
      const markers = ['', ':', '\0'].flatMap((joint) => [
        { orderId: `${id}${joint}a`, reference: 'b' },
        { orderId: id, reference: `a${joint}b` },
      ]);
      await tested.commit({ markers });

      const orderIds = [...new Set(markers.map((marker) => marker.orderId))];
      await tested.expectInAnyOrder((from) => from.markers.get(orderIds), markers);
    });

    it('tells order ids and references apart byte for byte', async () => {
      const orders = awkwardKeys(LONGEST_ID).map((orderId) => ({
        orderId,
        markers: awkwardKeys(LONGEST_REFERENCE).map((reference) => ({ orderId, reference })),
      }));
      await tested.commit({ markers: orders.flatMap((order) => order.markers) });

      for (const { orderId, markers } of orders) {
        await tested.expectInAnyOrder((from) => from.markers.get([orderId]), markers);
      }
    });

    it(`writes and reads the markers of ${LARGE_LIST} orders at once`, async () => {
      const orderIds = newIds(LARGE_LIST);
      const markers = orderIds.map((orderId) => ({ orderId, reference: 'alert:1' }));
      await tested.commit({ markers });

      await tested.expectInAnyOrder((from) => from.markers.get(orderIds), markers);
    });
  });
}
