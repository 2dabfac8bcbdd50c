import { formatMoney, type Order, type Paddlock } from '@paddlock/domain';
import { ORDER_KINDS, ORDER_STATUSES } from '@paddlock/domain/ports';
import type { VNode } from 'preact';
import { readCaseFiles, unlessMissing } from '../case-files.ts';
import { field, optionalChoice, pageQuery } from '../fields.ts';
import { readNames } from '../names.ts';
import { Banner, Card, Empty, Facts, Paged, Table } from '../parts/blocks.tsx';
import { CaseTable } from '../parts/case-table.tsx';
import { ActionLink, Filters } from '../parts/forms.tsx';
import { Page } from '../parts/layout.tsx';
import { Disputes, Payments, Refunds } from '../parts/order-money.tsx';
import { isPriced, NoOrders, OrderTable } from '../parts/order-table.tsx';
import { AccessTable, entitlementsTo, OwnershipLinks, What, Who } from '../parts/sale.tsx';
import { TimelineCard } from '../parts/timeline.tsx';
import { AccountLink, IdLink, Money, Status, Time } from '../parts/values.tsx';
import { date, label } from '../parts/words.ts';
import { searchPath } from '../paths.ts';
import type { Routes } from '../visit.tsx';

const GRANTING: readonly Order['status'][] = ['paid', 'partially_refunded', 'billed'];

export const orderRoutes: Routes = (app, paddlock, show) => {
  app.get('/orders', async (request, reply) => {
    const status = optionalChoice(request.query, 'status', ORDER_STATUSES);
    const kind = optionalChoice(request.query, 'kind', ORDER_KINDS);
    const page = await paddlock.listOrders({ status, kind, ...pageQuery(request) });
    return show(
      reply,
      <Page
        title="Orders"
        section="Orders"
        lead="Purchases, renewals, plan changes, charges and grants, newest first."
        aside={
          <Filters page="/orders" of={{ status: [ORDER_STATUSES, status], kind: [ORDER_KINDS, kind] }} />
        }
      >
        <Card>
          <Paged
            page={page}
            empty={
              status || kind ? (
                <Empty title="No order matches">Choose another status or kind.</Empty>
              ) : (
                <NoOrders />
              )
            }
          >
            <OrderTable orders={page.data} names={await readNames(paddlock, page.data)} />
          </Paged>
        </Card>
      </Page>,
    );
  });

  app.get('/orders/:id', async ({ params }, reply) => {
    const orderId = field(params, 'id');
    const order = await unlessMissing(paddlock.getOrder(orderId));
    // Events name an order before its checkout makes it.
    if (order === null && (await paddlock.search(orderId)).some(({ kind }) => kind === 'payment'))
      return reply.redirect(searchPath(orderId), 303);
    return show(reply, await orderPage(paddlock, order ?? (await paddlock.getOrder(orderId))));
  });
};

async function orderPage(paddlock: Paddlock, order: Order): Promise<VNode> {
  const { id, account, kind, status, currency, period, subscriptionId, bill } = order;
  const timeline = await paddlock.timeline({ orderId: id });
  const cases = (await paddlock.listCases({ orderId: id })).data;
  const { files } = await readCaseFiles(
    paddlock,
    cases.filter((each) => each.status === 'open'),
  );
  const names = await readNames(paddlock, [order]);
  const access = entitlementsTo(order, await paddlock.entitlements(account));
  const grants = GRANTING.includes(status);
  return (
    <Page
      kind="Order"
      title={id}
      section="Orders"
      lead={
        <>
          {label(kind)}
          {isPriced(order) && order.total !== null && ` of ${formatMoney(order.total, currency)}`} for{' '}
          <AccountLink account={account} />
        </>
      }
      aside={<Status of={status} />}
    >
      {status === 'on_hold' && <Banner tone="warn">This order is on hold and grants nothing.</Banner>}
      <div class="buttons">
        {status === 'on_hold' && (
          <ActionLink to="/orders/release" values={{ id }}>
            Release
          </ActionLink>
        )}
        <OwnershipLinks
          sale={order}
          page="/orders"
          isRevocable={grants && kind !== 'renewal' && kind !== 'change'}
        />
      </div>
      {files.length > 0 && (
        <Card title="Open cases">
          <CaseTable files={files} />
        </Card>
      )}
      <Card
        title="The account's access"
        aside={!grants && access.some(({ active }) => active) && <small>It comes from another sale</small>}
      >
        <AccessTable
          of={access}
          names={names}
          empty={
            <Empty title="None from this order">
              {order.payments.length === 0
                ? 'It has not been paid for.'
                : 'The account has none of its products.'}
            </Empty>
          }
        />
      </Card>
      {cases.some(({ kind }) => kind === 'underpaid' || kind === 'plan-mismatch') && (
        <Shortfall order={order} />
      )}
      {order.payments.length > 0 && <Payments order={order} />}
      {order.refunds.length > 0 && <Refunds refunds={order.refunds} closedCases={cases} />}
      {order.disputes.length > 0 && <Disputes disputes={order.disputes} />}
      <div class="columns">
        <TimelineCard {...timeline} />
        <Card title="Details">
          <Facts
            of={{
              Who: <Who sale={order} names={names} />,
              What: order.items.length > 0 && <What sale={order} names={names} />,
              Ordered:
                order.items.length === 0 &&
                order.basket.map(({ priceId, quantity }) => `${quantity} × ${priceId}`).join(', '),
              Total: isPriced(order) && <Money amount={order.total} currency={currency} />,
              'Of which tax':
                order.tax === null
                  ? 'Unknown'
                  : order.tax > 0 && <Money amount={order.tax} currency={currency} />,
              Refunded: order.refunded > 0 && <Money amount={order.refunded} currency={currency} />,
              Due: bill && <Time at={bill.dueAt} />,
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

/** The basket beside what was paid for. Without a case, a difference is a refunded line or a choice that was allowed. */
function Shortfall({ order: { basket, items } }: { order: Order }): VNode | null {
  const rows = [...new Set([...basket, ...items].map(({ priceId }) => priceId))].map((id) => {
    const isIt = ({ priceId }: { priceId: string }): boolean => priceId === id;
    const paid = items.find(isIt);
    return { id, name: paid?.name, ordered: basket.find(isIt)?.quantity ?? 0, paid: paid?.quantity ?? 0 };
  });
  if (basket.length === 0 || items.length === 0 || rows.every(({ ordered, paid }) => ordered === paid))
    return null;
  return (
    <Card title="Ordered and paid for">
      <Table
        rows={rows}
        columns={{
          Item: ({ id, name }) => (
            <>
              <bdi>{name}</bdi>
              <small class="id">{id}</small>
            </>
          ),
          Ordered: ({ ordered }) => String(ordered),
          'Paid for': ({ paid }) => String(paid),
          Difference: ({ ordered, paid }) =>
            ordered === paid ? '–' : ordered > paid ? `${ordered - paid} short` : `${paid - ordered} more`,
        }}
      />
    </Card>
  );
}
