import type { CaseView } from '../../model/shapes/case.ts';
import type { Entitlement } from '../../model/shapes/entitlement.ts';
import type { Order } from '../../model/shapes/order.ts';
import type { Subscription } from '../../model/shapes/subscription.ts';
import { entitlementsOf } from '../../rules/access/entitlements.ts';
import type { Books } from '../../rules/books.ts';
import { viewCase } from '../../rules/cases/case-view.ts';
import { viewOrder } from '../../rules/orders/order-view.ts';
import { viewSubscription } from '../../rules/subscriptions/subscription-view.ts';
import { accountId } from '../../values/ids.ts';

/** The books as some operations would leave them. */
export interface Effect {
  /** Each account that they concern, with its entitlements now and afterwards. */
  readonly accounts: {
    readonly account: string;
    readonly before: Entitlement[];
    readonly after: Entitlement[];
  }[];
  /** The orders and subscriptions that they concern, as they would be. */
  readonly orders: Order[];
  readonly subscriptions: Subscription[];
  /** The cases that they would open or close. */
  readonly cases: CaseView[];
}

export function effectOf(books: Books): Effect {
  const { orders, subscriptions, accounts, access, now } = books;
  const names = [
    ...orders.touched.flatMap((order) => [orders.before(order).account, order.account]),
    ...subscriptions.touched.flatMap((each) => [subscriptions.before(each).account, each.account]),
    ...accounts.touched.flatMap((account) => [accounts.before(account).name, account.name]),
  ].filter((name) => name !== null);
  const wasOpen = new Set(
    orders.touched.flatMap((order) =>
      orders
        .before(order)
        .cases.filter(({ status }) => status === 'open')
        .map(({ id }) => id),
    ),
  );
  return {
    accounts: [...new Set(names)].map((account) => {
      const record = accounts.get(accountId(account));
      return {
        account,
        before: entitlementsOf(accounts.before(record), now, access),
        after: entitlementsOf(record, now, access),
      };
    }),
    orders: orders.touched.filter(({ booked }) => booked).map((order) => viewOrder(order)),
    subscriptions: subscriptions.touched
      .filter(({ account }) => account !== null)
      .map((subscription) => viewSubscription(subscription, access, now)),
    cases: orders.touched
      .flatMap(({ cases }) => cases)
      .filter(({ id, status }) => wasOpen.has(id) !== (status === 'open'))
      .map(viewCase),
  };
}
