import type { Match } from '@paddlock/domain';
import type { ComponentChildren, VNode } from 'preact';
import { field } from '../fields.ts';
import { type Names, readNames } from '../names.ts';
import { Card, Empty, Facts } from '../parts/blocks.tsx';
import { Page } from '../parts/layout.tsx';
import { OrderTable } from '../parts/order-table.tsx';
import { SubscriptionTable } from '../parts/subscription-table.tsx';
import { UnbookedFacts } from '../parts/unbooked-facts.tsx';
import { Status } from '../parts/values.tsx';
import { label, plainNote } from '../parts/words.ts';
import { accountPath, eventPath, orderPath, pathTo, subscriptionPath } from '../paths.ts';
import type { Routes } from '../visit.tsx';

const LONGEST_TEXT = 1000;

export const searchRoutes: Routes = (app, paddlock, show) => {
  app.get('/search', async ({ query }, reply) => {
    const text = field(query, 'q');
    const matches = await paddlock.search(text.slice(0, LONGEST_TEXT));
    const [first] = matches;
    const path = first && matches.length === 1 && describe(first).path;
    if (path) return reply.redirect(path, 303);
    const names = await readNames(paddlock, [...ordersIn(matches), ...subscriptionsIn(matches)]);
    return show(reply, <Results text={text} matches={matches} names={names} />);
  });
};

const ordersIn = (matches: Match[]) =>
  matches.flatMap((match) => (match.kind === 'order' ? match.order : []));
const subscriptionsIn = (matches: Match[]) =>
  matches.flatMap((match) => (match.kind === 'subscription' ? match.subscription : []));

function describe(match: Match): { name: string; path?: string; status?: string; more?: ComponentChildren } {
  switch (match.kind) {
    case 'account':
      return { name: match.account, path: accountPath(match.account) };
    case 'customer': {
      const { provider, id, email, name } = match.customer;
      const facts = { Name: name && <bdi>{name}</bdi>, Paddle: label(provider), Id: id && <code>{id}</code> };
      return { name: email ?? '', more: <Facts of={facts} /> };
    }
    case 'order':
      return { name: match.order.id, path: orderPath(match.order.id), status: match.order.status };
    case 'subscription': {
      const { id, status } = match.subscription;
      return { name: id, path: subscriptionPath(id), status };
    }
    case 'event':
      return {
        name: match.event.id,
        path: eventPath(match.event.id),
        status: match.event.status,
        more: <Facts of={{ Decision: plainNote(match.event.note) }} />,
      };
    case 'case': {
      const { id, status, orderId } = match.case;
      return { name: id, path: orderId === null ? pathTo('/cases', { status }) : orderPath(orderId), status };
    }
    case 'payment': {
      const { transactionId, status, eventIds } = match.payment;
      const [eventId] = eventIds;
      const path = eventId === undefined ? pathTo('/cases') : eventPath(eventId);
      return { name: transactionId, path, status, more: <UnbookedFacts payment={match.payment} /> };
    }
  }
}

function Results({ text, matches, names }: { text: string; matches: Match[]; names: Names }): VNode {
  const [orders, subscriptions] = [ordersIn(matches), subscriptionsIn(matches)];
  return (
    <Page title="Search" searched={text}>
      {matches.length === 0 && (
        <Card>
          <Empty title={text.trim() ? `Nothing matches “${text.trim()}”` : 'Type something to search for'}>
            Search takes an account, an email, an invoice or order number, or the whole id of a customer,
            order, attempt, transaction, subscription, event or case. If the buyer has paid, copy the
            transaction id from Paddle. If that is not found either, look among the{' '}
            <a href={pathTo('/events', { status: 'failed' })}>failed events</a>, or run{' '}
            <code>paddlock reconcile</code> to fetch what never arrived.
          </Empty>
        </Card>
      )}
      {matches
        .filter(({ kind }) => kind !== 'order' && kind !== 'subscription')
        .map((match) => {
          const { name, path, status, more } = describe(match);
          return (
            <Card>
              <header>
                <h2>
                  {label(match.kind)}{' '}
                  {path ? (
                    <a href={path}>
                      <bdi>{name}</bdi>
                    </a>
                  ) : (
                    <bdi>{name}</bdi>
                  )}
                </h2>
                {status && <Status of={status} />}
              </header>
              {more}
            </Card>
          );
        })}
      {subscriptions.length > 0 && (
        <Card title="Subscriptions">
          <SubscriptionTable subscriptions={subscriptions} names={names} />
        </Card>
      )}
      {orders.length > 0 && (
        <Card title="Orders">
          <OrderTable orders={orders} names={names} />
        </Card>
      )}
    </Page>
  );
}
