import type { Billing, Order, Subscription } from '@paddlock/domain';
import type { VNode } from 'preact';
import type { Names } from '../names.ts';
import { Table } from './blocks.tsx';
import { OrderTotal } from './order-table.tsx';
import { What, Who } from './sale.tsx';
import { IdLink, Money, Status } from './values.tsx';
import { date } from './words.ts';

/** What Paddle says that it will charge next, by subscription id. */
export type NextCharges = ReadonlyMap<
  string,
  Pick<Billing['subscriptions'][number], 'nextCharge' | 'amountDue'>
>;

const SCHEDULED = new Map([
  ['cancel', 'Cancels'],
  ['pause', 'Pauses'],
  ['resume', 'Resumes'],
]);

/** Paddle will charge it again, unless someone acts. */
export function isStillBilled({ status, scheduledChange, continuedBy }: Subscription): boolean {
  if (continuedBy !== null || status === 'canceled' || scheduledChange?.action === 'cancel') return false;
  if (scheduledChange?.action === 'pause') return scheduledChange.resumeAt !== null;
  return status !== 'paused' || scheduledChange?.action === 'resume';
}

export function nextChargeDate(subscription: Subscription): string | null {
  const { status, scheduledChange, currentPeriod } = subscription;
  if (!isStillBilled(subscription) || status === 'past_due') return null;
  const at =
    scheduledChange?.action === 'resume'
      ? scheduledChange.effectiveAt
      : (scheduledChange?.resumeAt ?? currentPeriod?.endsAt);
  return at ? date(at) : null;
}

export function scheduledWords({ scheduledChange }: Subscription): string | null {
  if (scheduledChange === null) return null;
  const { action, effectiveAt, resumeAt } = scheduledChange;
  return `${SCHEDULED.get(action) ?? 'Changes plan'} on ${date(effectiveAt)}${resumeAt ? `, until ${date(resumeAt)}` : ''}`;
}

export function NextCharge({ of, charges }: { of: Subscription; charges?: NextCharges | undefined }): VNode {
  if (!isStillBilled(of)) return <>None</>;
  const { nextCharge: charge, amountDue } = charges?.get(of.id) ?? {};
  if (of.status === 'past_due') return <>{amountDue && <Money {...amountDue} />} Overdue</>;
  if (!charge) return <span class="short">{nextChargeDate(of) ?? 'Not known yet'}</span>;
  return (
    <>
      <Money {...charge} /> <span class="short">on {date(charge.at)}</span>
    </>
  );
}

export function SubscriptionTable({
  subscriptions,
  names,
  charges,
  latestOrders,
}: {
  subscriptions: readonly Subscription[];
  names: Names;
  charges?: NextCharges;
  latestOrders?: ReadonlyMap<string, Order>;
}): VNode {
  return (
    <Table
      rows={subscriptions}
      columns={{
        Subscription: ({ id }) => <IdLink to="subscription" id={id} />,
        Who: (each) => <Who sale={each} names={names} />,
        What: (each) => <What sale={each} names={names} />,
        Status: (each) => (
          <>
            <Status of={each.status} />
            <small>{scheduledWords(each)}</small>
          </>
        ),
        'Next charge': (each) => <NextCharge of={each} charges={charges} />,
        ...(latestOrders && {
          'Latest order': ({ id }: Subscription) => <OrderTotal of={latestOrders.get(id)} />,
        }),
      }}
    />
  );
}
