import type { AccountRecord, Share, Source } from '../../model/account.ts';
import type { Concern } from '../../model/case.ts';
import type { OrderRecord } from '../../model/order.ts';
import type { SubscriptionRecord } from '../../model/subscription.ts';
import { accountId } from '../../values/ids.ts';
import { isEqual, keepIfEqual } from '../../values/lists.ts';
import type { Books } from '../books.ts';
import { reviewOrderCases } from '../orders/conclude-order.ts';
import { standingOf } from '../orders/standing.ts';
import { doubleBillingConcerns, learnPrices } from './double-billing.ts';
import { noteBeginnings, planFitOf, shareOf } from './share.ts';
import { addSources, removeSources } from './sources.ts';
import { addTrials, removeTrials } from './trials.ts';

/** Carries what orders and subscriptions now grant into their accounts, and reviews those accounts' cases. */
export function concludeAccounts(books: Books): void {
  for (const order of books.orders.touched) noteBeginnings(books, order);
  for (const order of books.orders.touched) countOrder(books, order);
  for (const subscription of books.subscriptions.touched) countSubscription(books, subscription);

  const before = new Map<string, Concern[]>();
  const after = new Map<string, Concern[]>();
  for (const account of books.accounts.touched) {
    if (holdsNothing(account)) account.name = null;
    const old = books.accounts.before(account);
    if (old.live === account.live && old.trials === account.trials) continue;
    for (const [orderId, concerns] of doubleBillingConcerns(old)) before.set(orderId, concerns);
    for (const [orderId, concerns] of doubleBillingConcerns(account)) after.set(orderId, concerns);
  }
  const changedIds = [...new Set([...before.keys(), ...after.keys()])].filter(
    (orderId) => !isEqual(before.get(orderId), after.get(orderId)),
  );
  for (const order of books.orders.getAll(changedIds)) {
    order.accountConcerns = after.get(order.id) ?? [];
    reviewOrderCases(books, order, standingOf(order));
  }
}

function accountNamed(books: Books, name: string): AccountRecord {
  const account = books.accounts.get(accountId(name));
  account.name = name;
  return account;
}

function holdsNothing({ sources, forgotten, live, trials }: AccountRecord): boolean {
  return sources.length + forgotten.length + live.length + trials.length === 0;
}

function countOrder(books: Books, order: OrderRecord): void {
  const before = books.orders.before(order);
  order.countedIn = order.grants.length > 0 ? order.account : null;
  if (order.countedIn === before.countedIn && order.grants === before.grants) return;
  const sourcesOf = ({ grants }: OrderRecord): Source[] => grants.map((grant) => ({ grant }));
  if (before.countedIn !== null) removeSources(accountNamed(books, before.countedIn), sourcesOf(before));
  if (order.countedIn !== null) addSources(accountNamed(books, order.countedIn), sourcesOf(order), books.now);
}

function countSubscription(books: Books, subscription: SubscriptionRecord): void {
  const planFit = planFitOf(subscription, books.plans.ids);
  if (planFit !== subscription.planFit) subscription.planFit = planFit;
  const before = subscription.share;
  const share = keepIfEqual(before, shareOf(subscription));
  if (share === before) return;
  subscription.share = share;
  if (before !== null) removeSources(accountNamed(books, before.account), before.sources);
  if (share !== null) addSources(accountNamed(books, share.account), share.sources, books.now);

  // A renewal changes none of the rest, and then the account's cases need no review.
  const standing = (each: Share | null): unknown => each && [each.account, each.live, each.trials];
  if (isEqual(standing(before), standing(share))) return;
  if (before !== null) {
    const account = accountNamed(books, before.account);
    account.live = account.live.filter(({ id }) => id !== subscription.id);
    removeTrials(account, before.trials);
  }
  if (share === null) return;
  const account = accountNamed(books, share.account);
  addTrials(account, share.trials);
  if (share.live === null) return;
  account.live = [...account.live, share.live];
  if (!isEqual(before?.live?.items, share.live.items)) learnPrices(books, share.live);
}
