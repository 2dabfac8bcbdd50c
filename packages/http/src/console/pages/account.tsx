import { isPseudonym } from '@paddlock/domain/ports';
import { field, pageQuery } from '../fields.ts';
import { readNames } from '../names.ts';
import { readNextCharges } from '../next-charges.ts';
import { Card, Empty, Paged, Table } from '../parts/blocks.tsx';
import { ActionLink } from '../parts/forms.tsx';
import { Page } from '../parts/layout.tsx';
import { NoOrders, OrderTable } from '../parts/order-table.tsx';
import { AccessTable } from '../parts/sale.tsx';
import { SubscriptionTable } from '../parts/subscription-table.tsx';
import { label } from '../parts/words.ts';
import { searchPath } from '../paths.ts';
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
    const names = await readNames(
      paddlock,
      [...orders.data, ...subscriptions.data],
      entitlements.map(({ productId }) => productId),
    );
    const charges = await readNextCharges(paddlock, account, subscriptions.data);
    // The library keeps a name from the account unless it has vouched for the email. Support sees them all.
    const nameOf = (email: string | null) =>
      [...names.buyers.values()].find((buyer) => buyer.email === email)?.name;
    const subject = { id: account };
    return show(
      reply,
      <Page
        kind="Account"
        title={account}
        aside={
          !isPseudonym(account) && (
            <div class="buttons">
              <ActionLink to="/account/grant" values={subject}>
                Grant access
              </ActionLink>
              <ActionLink to="/account/merge" values={subject}>
                Merge
              </ActionLink>
              <ActionLink to="/account/erase" values={subject}>
                Erase
              </ActionLink>
            </div>
          )
        }
      >
        <Card title="Access">
          <AccessTable
            of={entitlements}
            names={names}
            empty={
              <Empty title="This account has no access">
                If the buyer has paid, search for their email or the number on their receipt.
              </Empty>
            }
          />
        </Card>
        {customers.length > 0 && (
          <Card title="Customers">
            <Table
              rows={customers}
              columns={{
                Name: ({ name, email }) => <bdi>{name ?? nameOf(email) ?? '–'}</bdi>,
                Email: ({ email }) =>
                  email ? (
                    <a href={searchPath(email)}>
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
            <SubscriptionTable subscriptions={subscriptions.data} names={names} charges={charges} />
          </Card>
        )}
        <Card title="Orders">
          <Paged page={orders} empty={<NoOrders />}>
            <OrderTable orders={orders.data} names={names} />
          </Paged>
        </Card>
      </Page>,
    );
  });
};
