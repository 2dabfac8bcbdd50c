import type { Core } from '../../core.ts';
import type { Delivery } from '../../model/notice-record.ts';
import { type ChangeSet, withSession } from '../../ports/store.ts';
import { WriteConflict } from '../../values/errors.ts';

/** False when another worker got there first. */
export function tryCommit(core: Core, changes: ChangeSet): Promise<boolean> {
  return core.withStore(async (store) => {
    try {
      await withSession(store, (session) => session.commit(changes));
      return true;
    } catch (error) {
      if (error instanceof WriteConflict) return false;
      throw error;
    }
  });
}

/** Writes them together if it can, and else each that it still can. */
export async function writeDeliveries(core: Core, deliveries: readonly Delivery[]): Promise<void> {
  if (deliveries.length === 0 || (await tryCommit(core, { deliveries })) || deliveries.length === 1) return;
  const half = Math.ceil(deliveries.length / 2);
  await writeDeliveries(core, deliveries.slice(0, half));
  await writeDeliveries(core, deliveries.slice(half));
}
