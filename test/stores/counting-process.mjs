// Migrates the store when told to, then adds one to an order's version the given number of times.
import { once } from 'node:events';
import { mysqlStore } from '@paddlock/adapter-mysql';
import { sqliteStore } from '@paddlock/adapter-sqlite';
import { WriteConflict, withSession } from '@paddlock/domain/ports';
import { blankOrder } from '../../packages/domain/dist/orders/order.js';

const [address, times] = process.argv.slice(2);
const store = address.startsWith('mysql:') ? mysqlStore(address) : sqliteStore(address);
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
