import type { InboxEvent, UnbookedPayment } from '@paddlock/domain';
import type { VNode } from 'preact';
import { choice, field, pageQuery } from '../fields.ts';
import { Banner, Card, Empty, Facts, Pager, StatusTabs, Table } from '../parts/blocks.tsx';
import { Field, Form, NoteField, Submit } from '../parts/forms.tsx';
import { Page } from '../parts/layout.tsx';
import { UnbookedFacts } from '../parts/unbooked-facts.tsx';
import { IdLink, Status, Time } from '../parts/values.tsx';
import { label } from '../parts/words.ts';
import { eventPath, orderPath, pathTo, returnPath } from '../paths.ts';
import { acting } from '../session.ts';
import type { Routes } from '../visit.tsx';

const TABS = ['all', 'waiting', 'failed', 'ignored', 'applied'] as const;

const MEANINGS: Record<(typeof TABS)[number], string> = {
  all: 'Each event that Paddle sends is listed here once.',
  waiting: 'An event waits when it comes before its checkout or its payment.',
  failed: 'An event fails when it is signed by Paddle but cannot be understood.',
  ignored: "An event is ignored when it is another store's, or has no bearing on the books.",
  applied: 'An event is applied once it is on the books.',
};

const isStuck = ({ status }: InboxEvent): boolean => status === 'waiting' || status === 'failed';

export const eventRoutes: Routes = (app, paddlock, show) => {
  app.get('/events', async (request, reply) => {
    const tab = choice(request.query, 'status', TABS);
    const { data, next } = await paddlock.listEvents({
      status: tab === 'all' ? undefined : tab,
      ...pageQuery(request),
    });
    return show(
      reply,
      <Page
        title="Events"
        section="Events"
        lead={MEANINGS[tab]}
        aside={<StatusTabs page="/events" all={TABS} current={tab} />}
      >
        <Card>
          <Table
            rows={data}
            columns={{
              Event: ({ id, type }) => (
                <a class="id short" href={eventPath(id)}>
                  {type}
                </a>
              ),
              Status: ({ status }) => <Status of={status} />,
              Decision: ({ note }) => note,
              About: ({ orderId, subscriptionId, status }) =>
                orderId ? (
                  <IdLink to="order" id={orderId} />
                ) : status === 'applied' && subscriptionId ? (
                  <IdLink to="subscription" id={subscriptionId} />
                ) : (
                  '–'
                ),
              Received: ({ receivedAt }) => <Time at={receivedAt} />,
            }}
            empty={
              <Empty title={tab === 'all' ? 'No events yet' : `No ${tab} events`}>
                Nothing here needs you.
              </Empty>
            }
          />
          <Pager next={next} />
        </Card>
      </Page>,
    );
  });

  app.get('/event', async ({ query }, reply) => {
    const event = await paddlock.getEvent(field(query, 'id'));
    const matches = event.status === 'applied' ? [] : await paddlock.search(event.transactionId ?? '');
    const payment = matches
      .flatMap((match) => (match.kind === 'payment' ? match.payment : []))
      .find(({ transactionId }) => transactionId === event.transactionId);
    return show(reply, <EventPage event={event} payment={payment} />);
  });

  app.post('/events/retry', async ({ body }, reply) => {
    const event = await paddlock.retryEvent(field(body, 'id'));
    return reply.redirect(
      returnPath(field(body, 'back'), isStuck(event) ? 'event-stuck' : 'event-handled'),
      303,
    );
  });

  app.post('/events/assign', async (request, reply) => {
    const { body } = request;
    const name = field(body, 'name').trim();
    const target = name.startsWith('ord_') ? { orderId: name } : { account: name };
    const { id, orderId } = await paddlock.assignEvent(field(body, 'id'), { ...acting(request), ...target });
    const done = { done: 'assigned' };
    return reply.redirect(orderId === null ? eventPath(id, done) : orderPath(orderId, done), 303);
  });
};

function EventPage({ event, payment }: { event: InboxEvent; payment: UnbookedPayment | undefined }): VNode {
  const { id, status, orderId, subscriptionId, transactionId, occurredAt } = event;
  const isAssignable = Boolean(payment?.sale) || (status === 'ignored' && subscriptionId !== null);
  return (
    <Page kind="Event" title={event.type} section="Events" aside={<Status of={status} />}>
      {payment?.sale && (
        <Banner tone="warn">
          This payment is on no order, so it grants nothing.{' '}
          {status === 'waiting'
            ? 'It is booked when your app makes the checkout that it names, or when you assign it.'
            : 'It names another store. Assign it only if it is really yours.'}
        </Banner>
      )}
      {isStuck(event) && !payment?.sale && (
        <Banner tone={status === 'failed' ? 'bad' : 'warn'}>
          <p>
            {status === 'failed'
              ? 'This event could not be understood, and is kept whole. Retry it after upgrading Paddlock.'
              : 'This event is about a payment that has not come. A retry asks Paddle for it.'}
          </p>
          <Form to="/events/retry" values={{ id }}>
            <Submit>Retry event</Submit>
          </Form>
        </Banner>
      )}
      <div class={isAssignable ? 'columns' : 'stack'}>
        <div class="stack">
          {payment?.sale && (
            <Card title="Payment">
              <UnbookedFacts payment={payment} />
            </Card>
          )}
          <Card title="Details">
            <Facts
              of={{
                Decision: event.note,
                Event: <code>{id}</code>,
                From: `Paddle ${label(event.provider)}`,
                Order: orderId && <IdLink to="order" id={orderId} whole />,
                Transaction: transactionId && <code>{transactionId}</code>,
                Subscription: subscriptionId && (
                  <a class="id" href={pathTo('/search', { q: subscriptionId })}>
                    {subscriptionId}
                  </a>
                ),
                Happened: occurredAt && <Time at={occurredAt} />,
                Received: <Time at={event.receivedAt} />,
              }}
            />
          </Card>
        </div>
        {isAssignable && <Assign id={id} />}
      </div>
    </Page>
  );
}

function Assign({ id }: { id: string }): VNode {
  return (
    <section class="card padded">
      <h2>Assign this sale</h2>
      <Form to="/events/assign" values={{ id }}>
        <Field
          label="Account or order id"
          hint="Check the spelling: this cannot be undone."
          name="name"
          required
        />
        <NoteField />
        <Submit look="primary">Assign</Submit>
      </Form>
    </section>
  );
}
