import Form from 'next/form';
import { headers } from 'next/headers';
import Link from 'next/link';
import { startCheckout } from '@/billing/actions';
import { paddlock } from '@/billing/paddlock';
import { plans } from '@/billing/plans';
import { PaddleForm } from '@/components/paddle';
import { Submit } from '@/components/submit';
import { findUser } from '@/lib/user';
import { capitalize, count } from '@/lib/words';

const FEATURE_NAMES = { export: 'Export', teammates: 'Teammates' };

export default async function Pricing({ searchParams }: PageProps<'/pricing'>) {
  const user = await findUser();
  // Vercel's header. Other platforms have their own.
  const country = (await headers()).get('x-vercel-ip-country') ?? undefined;
  const [prices, billing, account] = await Promise.all([
    paddlock.prices({ country }),
    user && paddlock.billing(user.id),
    user && paddlock.getAccount(user.id),
  ]);
  const subscription = billing?.subscriptions.find(({ status }) => status !== 'canceled');
  const cycle = ((await searchParams).price ?? subscription?.price) === 'annual' ? 'annual' : 'monthly';
  return (
    <>
      <div className="row">
        <h1 className="grow">Pricing</h1>
        <div className="switch">
          <Link href="?price=monthly" aria-current={cycle === 'monthly'}>
            Monthly
          </Link>
          <Link href="?price=annual" aria-current={cycle === 'annual'}>
            Annual
          </Link>
        </div>
      </div>
      {prices.missing.length > 0 && (
        <p className="notice warn">We cannot check our prices just now. The checkout will show yours.</p>
      )}
      <div className="plans">
        <section className="card" aria-label="Free">
          <h2>Free</h2>
          <p className="quiet">For trying things out. No card needed.</p>
          <ul>
            <li>{count(plans.free.limits.projects, 'project')}</li>
          </ul>
        </section>
        {(['pro', 'team'] as const).map((plan) => {
          const offer = prices.data.find((each) => each.plan === plan && each.price === cycle);
          const isCurrent = subscription?.plan === plan && subscription.price === cycle;
          const trialDays = account?.hadTrial ? null : offer?.trialDays;
          const buy = trialDays ? `Try free for ${trialDays} days` : `Buy ${capitalize(plan)}`;
          const { minimum = 2, maximum } = offer?.seats ?? {};
          const fields = (
            <>
              <input type="hidden" name="plan" value={plan} />
              <input type="hidden" name="price" value={cycle} />
              {plan === 'team' && (
                <label>
                  Seats
                  <input
                    name="seats"
                    type="number"
                    min={minimum}
                    max={maximum}
                    defaultValue={Math.max(subscription?.seats ?? 0, minimum)}
                    required
                  />
                </label>
              )}
            </>
          );
          return (
            <section className="card" aria-label={capitalize(plan)} key={plan}>
              <div className="row">
                <h2 className="grow">{capitalize(plan)}</h2>
                {isCurrent && <span className="badge">Your plan</span>}
              </div>
              {offer?.total && (
                <p>
                  <strong className="amount">{offer.total.formatted}</strong>{' '}
                  <span className="quiet">
                    {plan === 'team' && 'per seat '}a {offer.interval}
                    {Boolean(offer.tax?.amount) && ', with tax'}
                  </span>
                </p>
              )}
              <ul>
                <li>{count(plans[plan].limits.projects, 'project')}</li>
                {plans[plan].features.map((feature) => (
                  <li key={feature}>{FEATURE_NAMES[feature]}</li>
                ))}
              </ul>
              {!user && (
                <Link href="/sign-up" className="button primary">
                  {buy}
                </Link>
              )}
              {user && !subscription && (
                <PaddleForm start={startCheckout} label={buy} primary>
                  {fields}
                </PaddleForm>
              )}
              {subscription && (plan === 'team' || !isCurrent) && (
                <Form action="/billing/change" className="stack">
                  <input type="hidden" name="id" value={subscription.id} />
                  {fields}
                  <Submit className="primary">
                    {isCurrent ? 'Change seats' : `Switch to ${capitalize(plan)}`}
                  </Submit>
                </Form>
              )}
            </section>
          );
        })}
      </div>
    </>
  );
}
