import type { Overview, RefusalCause, Refusals } from '@paddlock/domain';
import { HOUR_MS } from '@paddlock/domain/ports';
import type { VNode } from 'preact';
import { pathTo } from '../paths.ts';
import { Banner } from './blocks.tsx';
import { SendAll } from './deliveries.tsx';
import { ago, cappedNumber, label, plural, timeOfDay } from './words.ts';

const REFUSALS: Record<RefusalCause, readonly [why: string, remedy: (provider: string) => string]> = {
  signature: [
    'a wrong or missing signature',
    (provider) =>
      `${provider === 'classic' ? "Check PADDLE_CLASSIC_PUBLIC_KEY against Paddle's dashboard" : "Check that PADDLE_WEBHOOK_SECRET is this destination's secret key in Paddle"}, and that no proxy changes the request. If your sales are arriving, these came from someone else.`,
  ],
  clock: [
    'a signature whose time is too far off',
    () => "Set this server's clock right, and look for a proxy that holds requests back.",
  ],
  malformed: [
    'a body that could not be read',
    () => 'Check that no body parser or proxy reads or changes it first. The log has each cause.',
  ],
  storage: ['storage that was down or too busy', () => 'Check the database with “paddlock doctor”.'],
};

function Refused({
  provider,
  cause,
  count,
  lastHourAt,
  overview: { at, lastWebhookAt },
}: Refusals & { overview: Overview }): VNode {
  const [why, remedy] = REFUSALS[cause];
  const hourEndMs = Date.parse(lastHourAt) + HOUR_MS;
  const isOver =
    lastWebhookAt !== null && Date.parse(lastWebhookAt) >= hourEndMs && Date.parse(at) >= hourEndMs + HOUR_MS;
  return (
    <Banner tone={isOver ? 'warn' : 'bad'}>
      <p>
        <b>
          {plural(count, `${label(provider)} webhook`)} refused for {why}
        </b>{' '}
        in 24 hours, last in the hour from {timeOfDay(lastHourAt)}. {remedy(provider)} Then “paddlock
        reconcile” fetches what was missed.
      </p>
    </Banner>
  );
}

/** What is wrong and has no list of its own to show it. */
export function Alerts({ overview }: { overview: Overview }): VNode {
  const { at, refusals, failingHandlers, unhandledNotices, foreignSales } = overview;
  return (
    <>
      {refusals.map((each) => (
        <Refused {...each} overview={overview} />
      ))}
      {failingHandlers.map(({ handler, since, error }) => (
        <Banner tone="bad">
          <p>
            <b>Your app is not taking its notices.</b> The handler “{handler}” is failing, and its oldest
            notice was made {ago(since, at)}: <bdi>{error}</bdi>
          </p>
          <SendAll />
        </Banner>
      ))}
      {unhandledNotices.count > 0 && (
        <Banner tone="warn">
          <p>
            <b>Notices with no handler: {cappedNumber(unhandledNotices)}.</b> Your app has been told of no
            sale. Set PADDLOCK_NOTIFY_URL or add a handler, unless it asks for access by itself.
          </p>
        </Banner>
      )}
      {foreignSales.count > 0 && (
        <Banner tone="warn">
          <p>
            <b>Sales ignored as another store's in 14 days: {cappedNumber(foreignSales)}.</b> They grant
            nothing here. If they are yours, check the store's name and assign them.
          </p>
          <a class="button" href={pathTo('/events', { status: 'foreign' })}>
            See them
          </a>
        </Banner>
      )}
    </>
  );
}
