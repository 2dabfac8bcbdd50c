import type { EventDetail, InboxEvent, Paddlock, UnbookedPayment } from '@paddlock/domain';
import { isDismissed } from '@paddlock/domain/ports';
import type { FastifyRequest } from 'fastify';
import type { VNode } from 'preact';
import { AssigneeField } from '../actions/events.tsx';
import { choice, field, pageQuery } from '../fields.ts';
import { type Outcome, redirectWith } from '../outcome.ts';
import { Banner, Card, Empty, Facts, Paged, StatusTabs, Table } from '../parts/blocks.tsx';
import { ActionLink, Form, Hidden, Submit } from '../parts/forms.tsx';
import { Page } from '../parts/layout.tsx';
import { UnbookedFacts } from '../parts/unbooked-facts.tsx';
import { IdLink, Money, Status, Time } from '../parts/values.tsx';
import { label, plainNote } from '../parts/words.ts';
import { eventPath, pathTo, searchPath } from '../paths.ts';
import type { Routes } from '../visit.tsx';

const TABS = ['all', 'waiting', 'failed', 'foreign', 'ignored', 'applied'] as const;

type Tab = (typeof TABS)[number];

const WORDS: Record<Tab, readonly [meaning: string, whenEmpty: string]> = {
  all: ['Each event that Paddle sends is listed here once.', 'No events yet'],
  waiting: [
    'A sale waits when it comes before its checkout, and a refund when it comes before its payment.',
    'Nothing is waiting',
  ],
  failed: ['An event fails when it is signed by Paddle but cannot be understood.', 'No failed events'],
  foreign: ["Sales that are taken for another store's. Assign one if it is yours.", "No other store's sales"],
  ignored: [
    "An event is ignored when it is another store's, was dismissed, or has no bearing on the books.",
    'No ignored events',
  ],
  applied: ['An event is applied once it is on the books.', 'No applied events'],
};

export const eventRoutes: Routes = (app, paddlock, show) => {
  app.get('/events', async (request, reply) => {
    const tab = choice(request.query, 'status', TABS);
    return show(
      reply,
      <Page
        title="Events"
        section="Events"
        lead={WORDS[tab][0]}
        aside={<StatusTabs page="/events" all={TABS} current={tab} />}
      >
        <Card>{await listOf(paddlock, request, tab)}</Card>
      </Page>,
    );
  });

  app.get('/event', async ({ query }, reply) =>
    show(reply, <EventPage {...(await paddlock.inspectEvent(field(query, 'id')))} />),
  );

  app.post('/events/retry', async ({ body }, reply) => {
    const { event, canRetry } = await paddlock.inspectEvent(field(body, 'id'));
    const [tone, text] = canRetry
      ? afterRetry(event, await paddlock.retryEvent(event.id))
      : (['plain', 'There was nothing to try. This is how the event stands.'] as const);
    return redirectWith(reply, { path: eventPath(event.id), tone, text });
  });
};

function afterRetry(before: InboxEvent, { status }: InboxEvent): [Outcome['tone'], string] {
  if (status === 'applied') return ['good', 'The event was tried again, and needs nothing more.'];
  if (status === 'failed') return ['warn', 'The event was read again, and still cannot be understood.'];
  if (before.status === 'failed') return ['warn', `The event is understood now, and is ${status}.`];
  return ['warn', 'Paddle was asked for the payment, and the event still cannot be applied.'];
}

async function listOf(paddlock: Paddlock, request: FastifyRequest, tab: Tab): Promise<VNode> {
  const empty = <Empty title={WORDS[tab][1]}>Nothing here needs you.</Empty>;
  if (tab === 'waiting' || tab === 'foreign') {
    const page = await paddlock.listUnbookedPayments({
      status: tab === 'waiting' ? tab : 'ignored',
      ...pageQuery(request),
    });
    return (
      <Paged page={page} empty={empty}>
        <PaymentTable payments={page.data} />
      </Paged>
    );
  }
  const page = await paddlock.listEvents({ status: tab === 'all' ? undefined : tab, ...pageQuery(request) });
  return (
    <Paged page={page} empty={empty}>
      <EventTable events={page.data} />
    </Paged>
  );
}

function PaymentTable({ payments }: { payments: UnbookedPayment[] }): VNode {
  return (
    <Table
      rows={payments}
      columns={{
        Transaction: ({ transactionId, eventIds }) => (
          <a class="id" href={eventPath(eventIds[0] as string)}>
            {transactionId}
          </a>
        ),
        Who: ({ sale }) => <bdi>{sale?.buyer ?? sale?.account ?? '–'}</bdi>,
        What: ({ sale }) => <bdi>{sale?.products.join(', ') ?? '–'}</bdi>,
        Why: ({ why }) => why,
        Paid: ({ sale }) => (sale ? <Time at={sale.paidAt} /> : '–'),
        Total: ({ sale }) => (sale ? <Money amount={sale.total} currency={sale.currency} /> : '–'),
      }}
    />
  );
}

function EventTable({ events }: { events: InboxEvent[] }): VNode {
  return (
    <Table
      rows={events}
      columns={{
        Event: ({ id, type }) => (
          <a class="id short" href={eventPath(id)}>
            {type}
          </a>
        ),
        Status: ({ status }) => <Status of={status} />,
        Decision: ({ note }) => plainNote(note),
        About: ({ orderId, subscriptionId, transactionId, status }) =>
          orderId ? (
            <IdLink to="order" id={orderId} />
          ) : status === 'applied' && subscriptionId ? (
            <IdLink to="subscription" id={subscriptionId} />
          ) : (
            <code>{transactionId ?? '–'}</code>
          ),
        Received: ({ receivedAt }) => <Time at={receivedAt} />,
      }}
    />
  );
}

function Stuck({ event: { id, status, provider }, canRetry }: EventDetail): VNode {
  // Classic's API cannot give a payment back.
  const isRetried = canRetry && (status === 'failed' || provider !== 'classic');
  const words =
    status === 'failed'
      ? `This event could not be understood${isRetried ? ', and is kept whole. Retry it after upgrading Paddlock' : '. Its body is no longer kept, so replay it from Paddle'}.`
      : `This event is about a payment that has not come. ${isRetried ? 'A retry asks Paddle for it' : `${provider === 'classic' ? 'Paddle Classic cannot be asked for it' : 'With no API key, Paddle cannot be asked for it'}, so replay the payment's event from Paddle`}.`;
  return (
    <Banner tone={status === 'failed' ? 'bad' : 'warn'}>
      <p>{words}</p>
      <div class="buttons">
        {isRetried && (
          <Form to="/events/retry" values={{ id }}>
            <Submit>Retry event</Submit>
          </Form>
        )}
        {status === 'failed' && (
          <ActionLink to="/events/dismiss" values={{ id }}>
            Dismiss
          </ActionLink>
        )}
      </div>
    </Banner>
  );
}

function EventPage(detail: EventDetail): VNode {
  const { event, payment } = detail;
  const { id, status, orderId, subscriptionId, transactionId, occurredAt } = event;
  const isAssignable = Boolean(payment?.sale) || (status === 'ignored' && subscriptionId !== null);
  const searchLink = (text: string | null) =>
    text && (
      <a class="id" href={searchPath(text)}>
        {text}
      </a>
    );
  return (
    <Page
      kind="Event"
      title={event.type}
      section="Events"
      aside={<Status of={isDismissed(event) ? 'dismissed' : status} />}
    >
      {payment?.sale && (
        <Banner tone="warn">
          This payment is on no order, so it grants nothing.{' '}
          {status === 'waiting'
            ? 'It is booked when your app makes the checkout that it names, or when you assign it.'
            : "It is taken for another store's. Assign it only if it is really yours."}
        </Banner>
      )}
      {(status === 'waiting' || status === 'failed') && !payment?.sale && <Stuck {...detail} />}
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
                Decision: plainNote(event.note),
                Event: <code>{id}</code>,
                From: `Paddle ${label(event.provider)}`,
                Order: orderId && <IdLink to="order" id={orderId} whole />,
                Transaction: searchLink(transactionId),
                Subscription: searchLink(subscriptionId),
                Happened: occurredAt && <Time at={occurredAt} />,
                Received: <Time at={event.receivedAt} />,
              }}
            />
          </Card>
        </div>
        {isAssignable && (
          <section class="card padded">
            <h2>Assign this sale</h2>
            <form action={pathTo('/events/assign')}>
              <Hidden values={{ id, step: 'review' }} />
              <AssigneeField />
              <Submit look="primary">Review assignment</Submit>
            </form>
          </section>
        )}
      </div>
    </Page>
  );
}
