import { z } from 'zod';
import type { SubscriptionItem } from '../../model/fact.ts';
import type { PlanBook } from '../../model/plans.ts';
import { type BilledSubscription, type Billing, type Gap, moneyOf } from '../../model/shapes/billing.ts';
import type { Subscription } from '../../model/shapes/subscription.ts';
import type { SubscriptionRecord } from '../../model/subscription.ts';
import { viewSubscription } from '../../rules/subscriptions/subscription-view.ts';
import { PaddlockError } from '../../values/errors.ts';
import { digest } from '../../values/ids.ts';
import { compareInstants, HOUR_MS, type Instant, instantAt, MINUTE_MS } from '../../values/time.ts';
import type { Needs } from '../shared/needs.ts';
import type { Answers } from './answers.ts';
import { detailsOf } from './details.ts';
import { latestInvoices } from './invoices.ts';

/** Short, since a new card or a credit comes with no event that the books keep. */
const FRESH_MS = MINUTE_MS;
/** How long after a card link the card is read afresh at each visit. */
const CARD_CHANGE_MS = HOUR_MS;
/** Paddle allows 240 calls a minute in all, and each subscription takes two or three. */
const MOST_ASKED_ABOUT = 10;

export const billingQueryInput = z.strictObject({
  limit: z.int().min(0).max(1000).default(12).describe('How many of the latest invoices to give'),
});

type SummaryNeeds = Needs<'database' | 'providers' | 'settings' | 'clock'>;

export function cardChangeKey(subscriptionId: string): string {
  return `card-change:${subscriptionId}`;
}

export async function readBilling(
  needs: SummaryNeeds,
  answers: Answers,
  account: string,
  query: z.output<typeof billingQueryInput>,
): Promise<Billing> {
  const now = instantAt(needs.clock.now());
  const [records, invoices] = await Promise.all([
    needs.database.use(({ subscriptions }) => subscriptions.find('account', [account])),
    latestInvoices(needs, account, query.limit, now),
  ]);
  const hasEnded = ({ view }: { view: Subscription }): number => Number(view.status === 'canceled');
  const described = await Promise.all(
    records
      .filter((record) => record.account === account && record.continuedBy === null)
      .map((record) => ({ record, view: viewSubscription(record, needs.settings, now) }))
      .sort((a, b) => hasEnded(a) - hasEnded(b) || compareInstants(b.record.createdAt, a.record.createdAt))
      .map(({ record, view }, place) => describe(needs, answers, record, view, place)),
  );
  return {
    account,
    subscriptions: described.map(({ entry }) => entry),
    invoices,
    missing: described.flatMap(({ gaps }) => gaps),
  };
}

async function describe(
  { providers, settings, clock }: SummaryNeeds,
  answers: Answers,
  record: SubscriptionRecord,
  view: Subscription,
  place: number,
): Promise<{ entry: BilledSubscription; gaps: Gap[] }> {
  const { id } = record;
  const scheduled = view.scheduledChange;
  const entry: BilledSubscription = {
    ...view,
    ...choiceOf(settings.plans, view),
    scheduledChange: scheduled && { ...scheduled, ...choiceOf(settings.plans, { items: [], ...scheduled }) },
    renewsAt: renewalOf(view),
    nextCharge: null,
    amountDue: null,
    card: null,
  };
  if (view.status === 'canceled') return { entry, gaps: [] };

  const details = async () => {
    if (place < MOST_ASKED_ABOUT) return detailsOf(providers, record.provider);
    throw new PaddlockError(
      'overloaded',
      `Paddle is asked only about an account's newest ${MOST_ASKED_ABOUT} subscriptions`,
    );
  };
  // Whatever the books hear of the subscription makes a new key. A restore can repeat a version, but not with the rest.
  const state = `${id}:${digest(JSON.stringify([record.version, record.fields]))}`;
  const linked = await answers.known(cardChangeKey(id));
  const freshMs = linked && clock.now() - linked.atMs < CARD_CHANGE_MS ? 0 : FRESH_MS;
  const [outlook, card] = await Promise.all([
    answers.get(`outlook:${state}`, FRESH_MS, async () => (await details()).outlook(id)),
    answers.get(`card:${state}`, freshMs, async () => (await details()).card(id)),
  ]);

  const { nextCharge: next, amountDue: due } = outlook.value ?? {};
  const troubles = { nextCharge: outlook.trouble, amountDue: outlook.trouble, card: card.trouble };
  return {
    entry: {
      ...entry,
      nextCharge: next ? { ...moneyOf(next.amount, next.currency), at: next.at } : null,
      amountDue: due ? moneyOf(due.amount, due.currency) : null,
      card: card.value ? { ...card.value } : null,
    },
    gaps: Object.entries(troubles).flatMap(([what, trouble]) =>
      trouble ? [{ what: what as Gap['what'], subscriptionId: id, ...trouble }] : [],
    ),
  };
}

function choiceOf(
  plans: PlanBook,
  { items = [] }: { readonly items?: readonly SubscriptionItem[] | undefined },
): Pick<BilledSubscription, 'plan' | 'price' | 'seats'> {
  const main = plans.mainOf(items);
  return { plan: main?.plan.name ?? null, price: main?.price ?? null, seats: main?.item.quantity ?? null };
}

function renewalOf({ status, scheduledChange: scheduled, currentPeriod }: Subscription): Instant | null {
  if (status === 'canceled' || scheduled?.action === 'cancel') return null;
  if (scheduled?.action === 'resume') return scheduled.effectiveAt;
  if (scheduled?.action === 'pause') return scheduled.resumeAt;
  return currentPeriod?.endsAt ?? null;
}
