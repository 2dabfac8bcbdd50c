import {
  type CaseView,
  formatMoney,
  type Order,
  type Paddlock,
  PaddlockError,
  type Refund,
  type Timeline,
} from '@paddlock/domain';
import type { VNode } from 'preact';
import { field, pageQuery } from '../fields.ts';
import { Banner, Card, Facts, Pager } from '../parts/blocks.tsx';
import { CaseTable } from '../parts/case-table.tsx';
import { Form, NoteField, Submit, Unfolding } from '../parts/forms.tsx';
import { Page } from '../parts/layout.tsx';
import { Disputes, Payments, Refunds } from '../parts/order-money.tsx';
import { isPriced, OrderTable } from '../parts/order-table.tsx';
import { TimelineCard } from '../parts/timeline.tsx';
import { AccountLink, IdLink, Items, Money, Status, Time, type Tone } from '../parts/values.tsx';
import { date, label } from '../parts/words.ts';
import { orderPath, pathTo } from '../paths.ts';
import { acting } from '../session.ts';
import type { Routes } from '../visit.tsx';

const REFUND_OUTCOMES: Record<Refund['status'], readonly [Tone, string]> = {
  sending: ['warn', 'has no answer from Paddle yet. Paddlock will look it up, so do not send it again.'],
  sent: ['good', 'is with Paddle, which has yet to approve it.'],
  approved: ['good', 'is approved.'],
  rejected: ['bad', 'was rejected by Paddle.'],
  failed: ['bad', 'was not made.'],
};

export const orderRoutes: Routes = (app, paddlock, show) => {
  app.get('/orders', async (request, reply) => {
    const { data, next } = await paddlock.listOrders(pageQuery(request));
    return show(
      reply,
      <Page
        title="Orders"
        section="Orders"
        lead="Purchases, renewals, plan changes and charges, newest first."
      >
        <Card>
          <OrderTable orders={data} />
          <Pager next={next} />
        </Card>
      </Page>,
    );
  });

  app.get('/orders/:id', async ({ params, query }, reply) => {
    const orderId = field(params, 'id');
    const order = await orderUnlessWaiting(paddlock, orderId);
    if (order === null) return reply.redirect(pathTo('/search', { q: orderId }), 303);
    const timeline = await paddlock.timeline({ orderId });
    const cases = await paddlock.listCases({ orderId, status: 'open' });
    const asked = order.refunds.find(({ id }) => id === field(query, 'refund'));
    return show(reply, <OrderPage order={order} timeline={timeline} cases={cases.data} asked={asked} />);
  });

  app.post('/orders/release', async (request, reply) => {
    const { id } = await paddlock.releaseOrder(field(request.body, 'id'), acting(request));
    return reply.redirect(orderPath(id, { done: 'released' }), 303);
  });
};

/** Null while only a payment has come: events name an order before its checkout makes it. */
async function orderUnlessWaiting(paddlock: Paddlock, id: string): Promise<Order | null> {
  try {
    return await paddlock.getOrder(id);
  } catch (error) {
    const isMissing = error instanceof PaddlockError && error.code === 'not_found';
    if (isMissing && (await paddlock.search(id)).some(({ kind }) => kind === 'payment')) return null;
    throw error;
  }
}

function OrderPage(page: {
  order: Order;
  timeline: Timeline;
  cases: CaseView[];
  asked: Refund | undefined;
}): VNode {
  const { order, timeline, cases, asked } = page;
  const { id, currency, period, subscriptionId } = order;
  return (
    <Page
      kind="Order"
      title={id}
      section="Orders"
      lead={
        <>
          {label(order.kind)}
          {isPriced(order) && ` of ${formatMoney(order.total, currency)}`} for{' '}
          <AccountLink account={order.account} />
        </>
      }
      aside={<Status of={order.status} />}
    >
      {asked && (
        <Banner tone={REFUND_OUTCOMES[asked.status][0]}>
          The refund of {formatMoney(asked.amount, asked.currency)} {REFUND_OUTCOMES[asked.status][1]}{' '}
          {asked.failure?.detail}
        </Banner>
      )}
      {order.status === 'on_hold' && (
        <Banner tone="warn">
          <p>This order is on hold and grants nothing. Releasing it grants what was paid for.</p>
          <Unfolding label="Release…">
            <Form to="/orders/release" values={{ id }}>
              <NoteField />
              <Submit look="primary">Release the hold</Submit>
            </Form>
          </Unfolding>
        </Banner>
      )}
      {cases.length > 0 && (
        <Card title="Open cases">
          <CaseTable cases={cases} withinOrder />
        </Card>
      )}
      {order.payments.length > 0 && <Payments order={order} />}
      {order.refunds.length > 0 && <Refunds refunds={order.refunds} />}
      {order.disputes.length > 0 && <Disputes disputes={order.disputes} />}
      <div class="columns">
        <TimelineCard {...timeline} />
        <Card title="Details">
          <Facts
            of={{
              Total: isPriced(order) && <Money amount={order.total} currency={currency} />,
              'Of which tax':
                order.tax === null
                  ? 'Unknown'
                  : order.tax > 0 && <Money amount={order.tax} currency={currency} />,
              Refunded: order.refunded > 0 && <Money amount={order.refunded} currency={currency} />,
              Ordered: order.basket.length > 0 && <Items of={order.basket} />,
              'Paid for': order.items.length > 0 && <Items of={order.items} />,
              Period: period && `${date(period.startsAt)} to ${date(period.endsAt)}`,
              Subscription: subscriptionId && <IdLink to="subscription" id={subscriptionId} whole />,
              Invoice: order.invoiceNumber,
              Attempt: order.attemptId && <code>{order.attemptId}</code>,
              Created: <Time at={order.createdAt} />,
            }}
          />
        </Card>
      </div>
    </Page>
  );
}
