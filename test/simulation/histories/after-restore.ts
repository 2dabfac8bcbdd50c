import assert from 'node:assert/strict';
import type { ChangeSet } from '@paddlock/domain/ports';
import { PASSING, tolerate } from '../world/cluster.ts';
import type { Sale, Stage } from './sale.ts';

export const RESTORE_SIGHTS = ['paid checkout lost', 'unpaid checkout repeated', 'lost refund repeated'];

/** Nobody restarts a node or repeats a paid checkout. The host only makes some of its calls again. */
export function playRestore(stage: Stage, lost: readonly ChangeSet[]): void {
  const { world, cluster, webhooks } = stage;
  // As `start()` does within a second.
  for (const node of cluster.nodes) world.spawn(keepWorking(stage, node));
  webhooks.recover(lost.flatMap(({ events = [] }) => events.map(({ id }) => id)));
  const orders = lost.flatMap((changes) => changes.orders ?? []);
  const attemptIds = new Set(orders.map(({ attemptId }) => attemptId));
  for (const sale of stage.sales)
    if (sale.checkOutAgain && attemptIds.has(sale.attemptId)) world.spawn(repeatCheckout(stage, sale));
  const requestIds = new Set(orders.flatMap(({ ledger }) => ledger.map(({ requestId }) => requestId)));
  for (const wish of stage.refundWishes) if (requestIds.has(wish.requestId)) world.spawn(wish.repeatIfLost());
}

async function keepWorking({ world }: Stage, node: Stage['cluster']['nodes'][number]): Promise<void> {
  while (node.alive && !(await node.serve((paddlock) => paddlock.runDue()).catch(tolerate(...PASSING))))
    await world.clock.sleep(200);
}

async function repeatCheckout({ world }: Stage, sale: Sale): Promise<void> {
  if (sale.paymentIds.length > 0) return world.trace.count('paid checkout lost');
  const { customData } = await sale.checkOutAgain();
  if (sale.customData) assert.deepEqual(customData, sale.customData);
  world.trace.count('unpaid checkout repeated');
}
