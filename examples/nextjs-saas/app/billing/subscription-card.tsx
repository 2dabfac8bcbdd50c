import Link from 'next/link';
import type { Billing } from 'paddlock';
import { cancelPlan, keepPlan, startCardUpdate } from '@/billing/actions';
import { PaddleForm } from '@/components/paddle';
import { Submit } from '@/components/submit';
import { capitalize, day, describePlan } from '@/lib/words';

export function SubscriptionCard({ subscription }: { subscription: Billing['subscriptions'][number] }) {
  const { id, status, scheduledChange: change, nextCharge, renewsAt, amountDue, card } = subscription;
  const facts = {
    Overdue: amountDue?.formatted,
    'Next charge': nextCharge
      ? `${nextCharge.formatted} on ${day(nextCharge.at)}`
      : renewsAt && day(renewsAt),
    Card: card && capitalize(card.last4 ? `${card.brand} ending ${card.last4}` : card.type),
  };
  return (
    <section className="card" aria-label="Subscription">
      <div className="row">
        <h2 className="grow">{describePlan(subscription)}</h2>
        <span className={status === 'past_due' ? 'badge warn' : 'badge'}>{capitalize(status)}</span>
      </div>
      <dl>
        {Object.entries(facts).flatMap(([name, value]) =>
          value ? [<dt key={name}>{name}</dt>, <dd key={`${name} value`}>{value}</dd>] : [],
        )}
      </dl>
      {change && (
        <form action={keepPlan.bind(null, id)} className="notice row">
          <span className="grow">
            {change.action === 'change' && `Changes to ${describePlan(change)}`}
            {change.action === 'cancel' && 'Ends'}
            {change.action === 'pause' && 'Pauses'}
            {change.action === 'resume' && 'Resumes'} on {day(change.effectiveAt)}
          </span>
          {change.action !== 'resume' && <Submit>Keep my plan</Submit>}
        </form>
      )}
      <div className="row">
        <PaddleForm
          start={startCardUpdate.bind(null, id)}
          label="Update card"
          primary={status === 'past_due'}
        />
        {!change && status !== 'past_due' && (
          <Link href="/pricing" className="button">
            Change plan
          </Link>
        )}
        {change?.action !== 'cancel' && (
          <form action={cancelPlan.bind(null, id)}>
            <Submit className="plain">Cancel subscription</Submit>
          </form>
        )}
      </div>
    </section>
  );
}
