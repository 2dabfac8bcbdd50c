import type { CappedCount, DayOfMoney, Order, Overview } from '@paddlock/domain';
import type { VNode } from 'preact';
import { type Names, readNames } from '../names.ts';
import { Alerts } from '../parts/alerts.tsx';
import { Card, Empty, Figures, Table } from '../parts/blocks.tsx';
import { Chart, Legend } from '../parts/chart.tsx';
import { Page } from '../parts/layout.tsx';
import { OrderTable } from '../parts/order-table.tsx';
import { Money, Status, type Tone } from '../parts/values.tsx';
import { ago, cappedNumber, date, number } from '../parts/words.ts';
import { eventPath, pathTo } from '../paths.ts';
import type { Routes } from '../visit.tsx';

const MOST_GROUPS = 10;
const MONEY_ROWS_SHOWN = 6;

export const overviewRoutes: Routes = (app, paddlock, show) => {
  app.get('/', async (_request, reply) => {
    const overview = await paddlock.overview();
    const { data } = await paddlock.listOrders({ limit: 6, newestFirst: true });
    return show(
      reply,
      <OverviewPage overview={overview} orders={data} names={await readNames(paddlock, data)} />,
    );
  });
};

function OverviewPage({
  overview,
  orders,
  names,
}: {
  overview: Overview;
  orders: Order[];
  names: Names;
}): VNode {
  const { at, lastWebhookAt, deliveries, eventGroups, waitingEvents, failedEvents } = overview;
  return (
    <Page title="Overview" section="Overview">
      <Alerts overview={overview} />
      <Queues {...overview} />
      <div class="halves">
        <MoneyCard {...overview} />
        <Card title="Webhooks in the last 24 hours" aside={deliveries > 0 && <Legend />}>
          <Figures
            of={{
              Deliveries: number(deliveries),
              'Duplicates absorbed': number(overview.duplicatesAbsorbed),
              'Last webhook': lastWebhookAt === null ? 'never' : ago(lastWebhookAt, at),
            }}
          />
          {deliveries > 0 ? (
            <Chart hours={overview.hours} />
          ) : (
            <Empty
              title={`No webhooks ${overview.refusals.length > 0 ? 'accepted ' : ''}in the last 24 hours`}
            >
              Paddle's notification destination should point at <code>/webhooks/paddle/billing</code> or{' '}
              <code>/webhooks/paddle/classic</code>.
            </Empty>
          )}
        </Card>
      </div>
      {eventGroups.length > 0 && (
        <Card
          title="Stuck events by cause"
          aside={
            <small>
              {eventGroups.length > MOST_GROUPS &&
                `The largest ${MOST_GROUPS} of ${eventGroups.length} causes. `}
              {(waitingEvents.capped || failedEvents.capped) && 'Only the oldest events are counted.'}
            </small>
          }
        >
          <Table
            rows={eventGroups.slice(0, MOST_GROUPS)}
            columns={{
              Cause: ({ signature, oldestEventId }) => <a href={eventPath(oldestEventId)}>{signature}</a>,
              Status: ({ status }) => <Status of={status} />,
              Type: ({ types }) => (
                <span title={types.join(', ')}>
                  <code>{types[0]}</code>
                  {types.length > 1 && ` and ${types.length - 1} more`}
                </span>
              ),
              Oldest: ({ oldestAt }) => <time dateTime={oldestAt}>{ago(oldestAt, at)}</time>,
              Count: ({ count, status }) =>
                cappedNumber({ count, capped: (status === 'waiting' ? waitingEvents : failedEvents).capped }),
            }}
          />
        </Card>
      )}
      <Card title="Latest orders" aside={orders.length > 0 && <a href={pathTo('/orders')}>All orders</a>}>
        <OrderTable orders={orders} names={names} />
      </Card>
    </Page>
  );
}

function MoneyCard({ money, liveSubscriptions: { active, trialing, past_due } }: Overview): VNode {
  const column = (figure: 'sales' | 'refunds' | 'disputes') => (row: DayOfMoney) =>
    row[figure] === 0 ? <span class="faint">–</span> : <Money amount={row[figure]} currency={row.currency} />;
  const table = (rows: DayOfMoney[]) => (
    <Table
      rows={rows}
      columns={{
        Day: ({ day }) => <span class="short">{date(day)}</span>,
        Sales: column('sales'),
        Refunds: column('refunds'),
        Disputes: column('disputes'),
      }}
    />
  );
  return (
    <Card title="Money in the last 14 days" aside={<small>With tax, before fees</small>}>
      <Figures
        of={{
          'Live subscriptions': number(active + trialing + past_due),
          'On trial': number(trialing),
          'Past due': number(past_due),
        }}
      />
      {money.length === 0 && (
        <Empty title="No money has moved">
          Sales, refunds and disputes are added up here by day and currency.
        </Empty>
      )}
      {table(money.slice(0, MONEY_ROWS_SHOWN))}
      {money.length > MONEY_ROWS_SHOWN && (
        <details class="more">
          <summary>Show {money.length - MONEY_ROWS_SHOWN} more</summary>
          {table(money.slice(MONEY_ROWS_SHOWN))}
        </details>
      )}
    </Card>
  );
}

function Queues(overview: Overview): VNode {
  const { at, openCases, waitingSales, failedEvents, noticeBacklog, deadNotices, oldestWaitingAt } = overview;
  return (
    <div class="tiles">
      <Tile
        name="Open cases"
        of={openCases}
        tone="warn"
        href={pathTo('/cases')}
        some="For a person to decide"
        none="Nothing to decide"
      />
      <Tile
        name="Waiting sales"
        of={waitingSales}
        tone="warn"
        href={pathTo('/events', { status: 'waiting' })}
        some={`Oldest came ${ago(oldestWaitingAt ?? at, at)}`}
        none="Nothing is waiting"
      />
      <Tile
        name="Failed events"
        of={failedEvents}
        tone="bad"
        href={pathTo('/events', { status: 'failed' })}
        some="Not understood"
        none="All were understood"
      />
      {overview.handlers.length === 0 ? (
        <div class="tile wide">
          <span>Notices</span>
          <strong>No handler yet</strong>
          <small>They are kept for the first one. Set PADDLOCK_NOTIFY_URL.</small>
        </div>
      ) : (
        <>
          <Tile
            name="Notice backlog"
            of={noticeBacklog}
            tone="warn"
            href={pathTo('/notices', { status: 'pending' })}
            some={
              overview.failingHandlers.length > 0 ? 'Your app is not taking them' : 'On their way to your app'
            }
            none="Nothing is queued"
          />
          <Tile
            name="Dead notices"
            of={deadNotices}
            tone="bad"
            href={pathTo('/notices', { status: 'dead' })}
            some="Out of attempts"
            none="None was given up"
          />
        </>
      )}
    </div>
  );
}

function Tile(tile: {
  name: string;
  of: CappedCount;
  tone: Tone;
  href: string;
  some: string;
  none: string;
}): VNode {
  const isClear = tile.of.count === 0;
  return (
    <a class={`tile ${isClear ? 'good' : tile.tone}`} href={tile.href}>
      <span>{tile.name}</span>
      <strong>{cappedNumber(tile.of)}</strong>
      <small>{isClear ? tile.none : tile.some}</small>
    </a>
  );
}
