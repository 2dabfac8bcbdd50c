import Link from 'next/link';
import { paddlock } from '@/billing/paddlock';
import { Refresh } from '@/components/refresh';
import { requireUser } from '@/lib/user';
import { describeProblem } from '@/lib/words';
import { Invoices } from './invoices';
import { SubscriptionCard } from './subscription-card';

export default async function BillingPage({ searchParams }: PageProps<'/billing'>) {
  const { subscriptions, invoices, missing } = await paddlock.billing((await requireUser()).id);
  const running = subscriptions.filter(({ status }) => status !== 'canceled');
  const { problem, done } = await searchParams;
  return (
    <>
      <h1>Billing</h1>
      {problem && (
        <p className="notice warn" role="alert">
          {describeProblem(String(problem))}
        </p>
      )}
      {done === 'card' && <p className="notice">Your card is saved.</p>}
      {done === 'card' && running.some(({ status }) => status === 'past_due') && <Refresh />}
      {missing.length > 0 && (
        <p className="notice">
          We cannot reach our payment provider, so amounts and cards may be missing or old.
        </p>
      )}
      {running.map((subscription) => (
        <SubscriptionCard key={subscription.id} subscription={subscription} />
      ))}
      {running.length === 0 && (
        <section className="card">
          <h2>You have no subscription</h2>
          <Link href="/pricing">See the plans</Link>
        </section>
      )}
      {invoices.length > 0 && <Invoices invoices={invoices} />}
    </>
  );
}
