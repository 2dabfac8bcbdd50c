import Link from 'next/link';
import { notFound } from 'next/navigation';
import { currentAccess } from '@/billing/account';
import { paddlock } from '@/billing/paddlock';
import { Refresh } from '@/components/refresh';
import { requireUser } from '@/lib/user';
import { capitalize } from '@/lib/words';

export default async function Thanks({ searchParams }: PageProps<'/thanks'>) {
  const user = await requireUser();
  const { data: orders } = await paddlock.listOrders({ account: user.id, newestFirst: true });
  const { order: id } = await searchParams;
  const order = orders.find((each) => each.id === id) ?? notFound();
  const { plan } = await currentAccess();
  // The browser can be here before Paddle's webhooks are.
  const isDone = order.status !== 'pending' && plan !== 'free';
  return (
    <section className="card narrow">
      <h1>{isDone ? `Welcome to ${capitalize(plan)}` : 'Thank you'}</h1>
      <p className="quiet" role="status">
        {isDone ? 'Your plan is ready.' : 'We are confirming your order. It is safe to leave this page.'}
      </p>
      <Link href="/projects" className="button primary">
        Go to your projects
      </Link>
      {!isDone && <Refresh />}
    </section>
  );
}
