import type { Order, Subscription } from '@paddlock/domain';
import { SUBSCRIPTION_STATUSES } from '@paddlock/domain/ports';
import type { VNode } from 'preact';
import { allows } from '../actions/subscription.tsx';
import { field, optionalChoice, pageQuery } from '../fields.ts';
import { readLatestOrders } from '../latest-orders.ts';
import { readNames } from '../names.ts';
import { readNextCharges } from '../next-charges.ts';
import { Banner, Card, Empty, Facts, Paged } from '../parts/blocks.tsx';
import { ActionLink, Filters } from '../parts/forms.tsx';
import { Page } from '../parts/layout.tsx';
import { NoOrders, OrderTable } from '../parts/order-table.tsx';
import { OwnershipLinks, What, Who } from '../parts/sale.tsx';
import {
  isStillBilled,
  NextCharge,
  SubscriptionTable,
  scheduledWords,
} from '../parts/subscription-table.tsx';
import { TimelineCard } from '../parts/timeline.tsx';
import { IdLink, Status, Time } from '../parts/values.tsx';
import { label, REASONS } from '../parts/words.ts';
import { canRefund } from '../refundable.ts';
import type { Routes } from '../visit.tsx';

const COMMANDS = [
  ['resume', 'Resume'],
  ['withdraw', 'Withdraw the change'],
  ['pause', 'Pause'],
  ['cancel', 'Cancel'],
] as const;

export const subscriptionRoutes: Routes = (app, paddlock, show) => {
  app.get('/subscriptions', async (request, reply) => {
    const status = optionalChoice(request.query, 'status', SUBSCRIPTION_STATUSES);
    const page = await paddlock.listSubscriptions({ status, ...pageQuery(request) });
    return show(
      reply,
      <Page
        title="Subscriptions"
        section="Subscriptions"
        lead="Newest first."
        aside={<Filters page="/subscriptions" of={{ status: [SUBSCRIPTION_STATUSES, status] }} />}
      >
        <Card>
          <Paged
            page={page}
            empty={
              <Empty title={status ? 'No subscription has this status' : 'No subscriptions yet'}>
                One appears when Paddle reports it.
              </Empty>
            }
          >
            <SubscriptionTable
              subscriptions={page.data}
              names={await readNames(paddlock, page.data)}
              latestOrders={await readLatestOrders(paddlock, page.data)}
            />
          </Paged>
        </Card>
      </Page>,
    );
  });

  app.get('/subscriptions/:id', async (request, reply) => {
    const subscription = await paddlock.getSubscription(field(request.params, 'id'));
    const { id, account, blockedBy, paidThrough, accessUntil, continues, continuedBy } = subscription;
    const timeline = await paddlock.timeline({ subscriptionId: id });
    const paging = pageQuery(request);
    const orders = await paddlock.listOrders({ subscriptionId: id, ...paging });
    const names = await readNames(paddlock, [subscription, ...orders.data]);
    const charges = await readNextCharges(paddlock, account, [subscription]);
    return show(
      reply,
      <Page
        kind="Subscription"
        title={id}
        section="Subscriptions"
        aside={<Status of={subscription.status} />}
      >
        {blockedBy && (
          <Banner tone="warn">
            {REASONS[blockedBy]}, so this subscription grants nothing.
            {isStillBilled(subscription) && ' Paddle goes on billing it.'}
          </Banner>
        )}
        <Commands subscription={subscription} newestOrders={paging.after ? [] : orders.data} />
        <div class="columns">
          <div class="stack">
            <Card title="Orders">
              <Paged page={orders} empty={<NoOrders />}>
                <OrderTable orders={orders.data} names={names} brief />
              </Paged>
            </Card>
            <TimelineCard {...timeline} />
          </div>
          <Card title="Details">
            <Facts
              of={{
                Who: <Who sale={subscription} names={names} />,
                What: <What sale={subscription} names={names} />,
                'Next charge': <NextCharge of={subscription} charges={charges} />,
                Scheduled: scheduledWords(subscription),
                'Paid through': paidThrough && <Time at={paidThrough} />,
                'Access until': accessUntil && <Time at={accessUntil} />,
                'Billed by': `Paddle ${label(subscription.provider)}`,
                Continues: continues && <IdLink to="subscription" id={continues} whole />,
                'Continued by': continuedBy && <IdLink to="subscription" id={continuedBy} whole />,
              }}
            />
          </Card>
        </div>
      </Page>,
    );
  });
};

function Commands({
  subscription,
  newestOrders,
}: {
  subscription: Subscription;
  newestOrders: Order[];
}): VNode {
  const { id } = subscription;
  // Only the latest payment: were it refunded already, one before it would be a second refund.
  const [latest] = newestOrders
    .flatMap((order) => order.payments.map((payment) => ({ order, payment })))
    .filter(({ payment }) => payment.subscriptionId === id && (payment.grandTotal ?? 0) > 0)
    .sort((a, b) => Date.parse(b.payment.paidAt ?? '1970') - Date.parse(a.payment.paidAt ?? '1970'));
  return (
    <div class="buttons">
      {COMMANDS.filter(([command]) => allows(subscription, command)).map(([command, words]) => (
        <ActionLink to={`/subscriptions/${command}`} values={{ id }}>
          {words}
        </ActionLink>
      ))}
      {latest && isStillBilled(subscription) && canRefund(latest.order, latest.payment) && (
        <ActionLink
          to="/refund"
          values={{
            orderId: latest.order.id,
            transactionId: latest.payment.transactionId,
            cancel: 'immediately',
          }}
        >
          Refund and cancel
        </ActionLink>
      )}
      <OwnershipLinks
        sale={subscription}
        page="/subscriptions"
        isRevocable={subscription.accessUntil !== null}
      />
    </div>
  );
}
