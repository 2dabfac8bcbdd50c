import type { Order, Paddlock, Page, Subscription } from '@paddlock/domain';
import { plural } from '../parts/words.ts';

const MOST_COUNTED = 100;

export interface Holdings {
  readonly orders: Page<Order>;
  readonly subscriptions: Page<Subscription>;
  readonly isEmpty: boolean;
}

export async function readHoldings(paddlock: Paddlock, account: string): Promise<Holdings> {
  const query = { account, limit: MOST_COUNTED, newestFirst: true };
  const orders = await paddlock.listOrders(query);
  const subscriptions = await paddlock.listSubscriptions(query);
  return { orders, subscriptions, isEmpty: orders.data.length + subscriptions.data.length === 0 };
}

export function describeHoldings({ orders, subscriptions }: Holdings): string {
  const count = ({ data, next }: Page<unknown>, noun: string): string =>
    `${next === null ? '' : 'over '}${plural(data.length, noun)}`;
  return `${count(orders, 'order')} and ${count(subscriptions, 'subscription')}`;
}
