import type { Delivery } from '../../model/notice-record.ts';
import type { Database } from '../shared/database.ts';

/** Writes them together if it can, and else each that it still can. */
export async function writeDeliveries(database: Database, deliveries: readonly Delivery[]): Promise<void> {
  if (deliveries.length === 0 || (await database.tryCommit({ deliveries })) || deliveries.length === 1)
    return;
  const half = Math.ceil(deliveries.length / 2);
  await writeDeliveries(database, deliveries.slice(0, half));
  await writeDeliveries(database, deliveries.slice(half));
}
