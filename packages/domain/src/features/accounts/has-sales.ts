import type { Store } from '../../ports/store.ts';

export async function hasSales({ orders, subscriptions }: Store, account: string): Promise<boolean> {
  return (
    (await orders.list({ account, bookedOnly: true, limit: 1 })).data.length > 0 ||
    (await subscriptions.list({ account, limit: 1 })).data.length > 0
  );
}
