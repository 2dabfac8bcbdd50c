import { field, pageQuery } from '../fields.ts';
import { Card, Empty, Pager, Table } from '../parts/blocks.tsx';
import { Page } from '../parts/layout.tsx';
import { OrderTable } from '../parts/order-table.tsx';
import { IdLink, Items, Status, Time } from '../parts/values.tsx';
import { label, REASONS } from '../parts/words.ts';
import { pathTo } from '../paths.ts';
import type { Routes } from '../visit.tsx';

const MOST_SUBSCRIPTIONS = 50;

export const accountRoutes: Routes = (app, paddlock, show) => {
  app.get('/account', async (request, reply) => {
    const account = field(request.query, 'id');
    const entitlements = await paddlock.entitlements(account);
    const { customers } = await paddlock.getAccount(account);
    const orders = await paddlock.listOrders({ account, ...pageQuery(request) });
    const subscriptions = await paddlock.listSubscriptions({
      account,
      limit: MOST_SUBSCRIPTIONS,
      newestFirst: true,
    });
    return show(
      reply,
      <Page kind="Account" title={account}>
        <Card title="Entitlements">
          <Table
            rows={entitlements}
            columns={{
              Product: ({ productId }) => <code>{productId}</code>,
              Access: ({ active }) => <Status of={active ? 'active' : 'no_access'} />,
              Quantity: ({ quantity }) => quantity,
              Until: ({ active, until }) => (until ? <Time at={until} /> : active ? 'For good' : '–'),
              Why: ({ reason }) => REASONS[reason],
            }}
            empty={
              <Empty title="This account has never had access">
                If the buyer has paid, search for the transaction id on their Paddle receipt.
              </Empty>
            }
          />
        </Card>
        {customers.length > 0 && (
          <Card title="Customers">
            <Table
              rows={customers}
              columns={{
                Email: ({ email }) =>
                  email ? (
                    <a href={pathTo('/search', { q: email })}>
                      <bdi>{email}</bdi>
                    </a>
                  ) : (
                    'Not known yet'
                  ),
                Paddle: ({ provider }) => label(provider),
                Id: ({ id }) => (id ? <code>{id}</code> : '–'),
              }}
            />
          </Card>
        )}
        {subscriptions.data.length > 0 && (
          <Card
            title="Subscriptions"
            aside={subscriptions.next && <small>The newest {MOST_SUBSCRIPTIONS}</small>}
          >
            <Table
              rows={subscriptions.data}
              columns={{
                Subscription: ({ id }) => <IdLink to="subscription" id={id} />,
                Status: ({ status }) => <Status of={status} />,
                Items: ({ items }) => <Items of={items} />,
                'Paid through': ({ paidThrough }) => (paidThrough ? <Time at={paidThrough} /> : '–'),
              }}
            />
          </Card>
        )}
        <Card title="Orders">
          <OrderTable orders={orders.data} />
          <Pager next={orders.next} />
        </Card>
      </Page>,
    );
  });
};
