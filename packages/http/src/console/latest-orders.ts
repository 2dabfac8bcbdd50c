import type { Order, Paddlock, Subscription } from '@paddlock/domain';

/** By subscription id. It says how much each costs, where asking Paddle about a whole list would be too slow. */
export async function readLatestOrders(
  paddlock: Paddlock,
  subscriptions: readonly Subscription[],
): Promise<Map<string, Order>> {
  const latest = new Map<string, Order>();
  for (const { id } of subscriptions) {
    const [order] = (await paddlock.listOrders({ subscriptionId: id, limit: 1, newestFirst: true })).data;
    if (order) latest.set(id, order);
  }
  return latest;
}
