import type { InboxEvent } from '../../model/event.ts';
import type { AccessRules } from '../../model/grant.ts';
import type { Match, UnbookedPayment } from '../../model/shapes/match.ts';
import type { Store } from '../../ports/store.ts';
import { viewCase } from '../../rules/cases/case-view.ts';
import { viewCustomer } from '../../rules/customers/customer-view.ts';
import { viewOrder } from '../../rules/orders/order-view.ts';
import { viewSubscription } from '../../rules/subscriptions/subscription-view.ts';
import { attemptOrderId, LONGEST_ID } from '../../values/ids.ts';
import { byId } from '../../values/lists.ts';
import { unwrapped } from '../../values/pasted.ts';
import type { Instant } from '../../values/time.ts';
import { hasSales } from '../accounts/has-sales.ts';
import { followTerms, termIn, withoutNumberSign } from './search-terms.ts';
import { paymentsBehind, unbookedPayments } from './unbooked.ts';

const RECENT_PARKED_EVENTS = 200;

export async function search(
  store: Store,
  text: string,
  access: AccessRules,
  now: Instant,
  providers: readonly string[],
): Promise<Match[]> {
  // Accounts and attempt ids may really have spaces around them, so the text is also tried as given.
  const cleaned = termIn(unwrapped(text));
  const spellings = [...new Set([cleaned, unwrapped(text), text.trim(), text])].filter(Boolean);
  const leads = await followTerms(store, cleaned, providers);
  const ids = [...new Set([...spellings, withoutNumberSign(cleaned), ...leads.ids])].filter(
    ({ length }) => length <= LONGEST_ID,
  );

  const linked = (await store.orders.links(ids)).map(({ orderId }) => orderId);
  const named = await store.orders.get([...new Set([...ids, ...linked, ...spellings.map(attemptOrderId)])]);
  const orders = [...byId([...named, ...leads.orders]).values()];
  const matches = orders.flatMap((order): Match[] =>
    order.booked ? [{ kind: 'order', order: viewOrder(order) }] : [],
  );
  const payments = await unbookedPayments(store, orders);
  const eventIds = [...ids];
  for (const subscription of await store.subscriptions.get(ids)) {
    if (subscription.account !== null)
      matches.push({ kind: 'subscription', subscription: viewSubscription(subscription, access, now) });
    else {
      const { data } = await store.inbox.list({ subscriptionId: subscription.id, limit: 1 });
      eventIds.push(...data.map(({ id }) => id));
    }
  }
  for (const event of await store.inbox.get(eventIds)) matches.push({ kind: 'event', event: { ...event } });
  for (const found of await store.cases.get(ids)) matches.push({ kind: 'case', case: viewCase(found) });

  if (matches.length + payments.length === 0) {
    const isNamed = (name: string | null | undefined): boolean => spellings.includes(name ?? '');
    for (const payment of await recentlyParked(store)) {
      if (isNamed(payment.sale?.account) || isNamed(payment.sale?.stamp.attemptId)) payments.push(payment);
    }
  }
  // Whoever asks about a buyer wants to know whose account has what they bought.
  const owners = leads.customers.length === 0 ? [] : matches.flatMap(ownerIn);
  matches.unshift(
    ...leads.customers.map((each): Match => ({ kind: 'customer', customer: viewCustomer(each) })),
  );
  for (const account of new Set([...owners, ...leads.accounts, ...spellings])) {
    if (await hasSales(store, account)) matches.unshift({ kind: 'account', account });
  }
  return [...matches, ...payments.map((payment): Match => ({ kind: 'payment', payment }))];
}

function ownerIn(match: Match): string[] {
  if (match.kind === 'order') return [match.order.account];
  return match.kind === 'subscription' ? [match.subscription.account] : [];
}

/** A payment that is on no order has no account to be indexed by, so only the newest of them are searched. */
async function recentlyParked(store: Store): Promise<UnbookedPayment[]> {
  const events: InboxEvent[] = [];
  for (const status of ['waiting', 'ignored'] as const)
    events.push(...(await store.inbox.list({ status, limit: RECENT_PARKED_EVENTS, newestFirst: true })).data);
  return paymentsBehind(store, events);
}
