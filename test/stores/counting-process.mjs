// Migrates the store when told to, then adds one to an order's version the given number of times.
import { once } from 'node:events';
import { WriteConflict, withSession } from '@paddlock/domain/ports';
import { blankOrder } from '../../packages/domain/dist/model/order.js';
import { storeAt } from '../support/store-at.mjs';

const [address, times] = process.argv.slice(2);
const store = storeAt(address);
process.send('ready');
await once(process, 'message');
process.disconnect();

await store.migrate();
for (let done = 0; done < Number(times); ) {
  try {
    await withSession(store, async (session) => {
      const [order = blankOrder('counter', '2026-01-01T00:00:00Z')] = await session.orders.get(['counter']);
      await session.commit({ orders: [{ ...order, version: order.version + 1 }] });
    });
    done++;
  } catch (error) {
    if (!(error instanceof WriteConflict)) throw error;
  }
}
await store.close();
