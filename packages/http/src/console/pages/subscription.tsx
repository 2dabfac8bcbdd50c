import { field, pageQuery } from '../fields.ts';
import { Banner, Card, Facts, Pager } from '../parts/blocks.tsx';
import { Page } from '../parts/layout.tsx';
import { OrderTable } from '../parts/order-table.tsx';
import { TimelineCard } from '../parts/timeline.tsx';
import { AccountLink, IdLink, Items, Status, Time } from '../parts/values.tsx';
import { date, label, REASONS } from '../parts/words.ts';
import type { Routes } from '../visit.tsx';

export const subscriptionRoutes: Routes = (app, paddlock, show) => {
  app.get('/subscriptions/:id', async (request, reply) => {
    const subscription = await paddlock.getSubscription(field(request.params, 'id'));
    const { id, blockedBy, paidThrough, accessUntil, scheduledChange, continues, continuedBy } = subscription;
    const timeline = await paddlock.timeline({ subscriptionId: id });
    const orders = await paddlock.listOrders({ subscriptionId: id, ...pageQuery(request) });
    return show(
      reply,
      <Page kind="Subscription" title={id} aside={<Status of={subscription.status} />}>
        {blockedBy && <Banner tone="warn">{REASONS[blockedBy]}, so this subscription grants nothing.</Banner>}
        <Card title="Orders">
          <OrderTable orders={orders.data} />
          <Pager next={orders.next} />
        </Card>
        <div class="columns">
          <TimelineCard {...timeline} />
          <Card title="Details">
            <Facts
              of={{
                Account: <AccountLink account={subscription.account} />,
                Items: <Items of={subscription.items} />,
                'Paid through': paidThrough && <Time at={paidThrough} />,
                'Access until': accessUntil && <Time at={accessUntil} />,
                Scheduled:
                  scheduledChange &&
                  `${label(scheduledChange.action)} on ${date(scheduledChange.effectiveAt)}`,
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
