import { DAY_MS, SECOND_MS } from '@paddlock/domain/ports';
import { PASSING, type Request, tolerate } from '../world/cluster.ts';
import { collectInvoice } from './invoices.ts';
import { maybeTakeMoneyBack } from './money-back.ts';
import { atPaddle, type Sale, type Stage } from './sale.ts';

export const SUBSCRIPTION_STORIES = [
  'renewal',
  'failed renewal',
  'recovery',
  'renewal entered by hand',
  'typed renewal taken back',
  'change',
  'change whose charge fails',
  'change prevented',
  'free time',
  'failed resumption',
  'one-off charge',
  'card change',
  'subscription paused',
  'subscription resumed',
  'subscription canceled',
  'scheduled change applied',
  'scheduled change withdrawn',
  'command from the host',
  'import from Classic',
];

type Step = [name: string, act: () => { transactionId?: string | null; orderId?: string | null }];

/** Returns the id of the payment that the step took, if any. */
function play(stage: Stage, sale: Sale, [name, act]: Step): string | null {
  const story = atPaddle(stage, name, act);
  const paymentId = story?.transactionId ?? story?.orderId ?? null;
  if (paymentId === null || name === 'card change') return null;
  const status = story.transactionId && stage.world.paddle.billing.transactions.get(paymentId).status;
  if (status === 'billed') stage.world.spawn(collectInvoice(stage, sale, paymentId));
  if (status && status !== 'completed') return null;
  maybeTakeMoneyBack(stage, sale, paymentId);
  return paymentId;
}

/** Sent once: whether it took effect is for Paddle to say. */
async function command({ cluster, world }: Stage, request: Request<unknown>): Promise<void> {
  const answer = await cluster.once(request).catch(tolerate(...PASSING, 'not_found', 'conflict'));
  if (answer !== null) world.trace.count('command from the host');
}

export async function liveOnBilling(stage: Stage, sale: Sale, id: string): Promise<void> {
  const { dice, clock, paddle } = stage.world;
  const { billing } = paddle;
  const current = () => billing.subscriptions.get(id);
  for (let steps = dice.whole(0, 6); steps > 0 && current().status !== 'canceled'; steps--) {
    const { status, period, termsDays } = current();
    const leftMs = Date.parse(period.endsAt) + 1 - clock.now();
    const timing = { effectiveFrom: dice.pick(['immediately', 'next_billing_period'] as const) };
    const cancel: Step = ['subscription canceled', () => billing.cancel(id, timing)];
    // Paddle goes on invoicing while an earlier invoice is overdue.
    if ((status === 'past_due' && termsDays === null) || status === 'paused') {
      await clock.sleep(dice.scale(1, 40 * DAY_MS));
      const goOn: Step =
        status === 'paused'
          ? ['subscription resumed', () => billing.resume(id, { continuePeriod: dice.chance(0.3) })]
          : ['recovery', () => billing.recover(id)];
      play(stage, sale, dice.chance(0.8) ? goOn : cancel);
    } else if (leftMs > 2 * SECOND_MS && dice.chance(0.5)) {
      await clock.sleep(dice.scale(1, leftMs - SECOND_MS));
      const { monthly, annual, oneTime } = billing.prices;
      const items = [{ priceId: dice.pick([monthly, monthly, annual]).id, quantity: dice.whole(1, 5) }];
      const proration = dice.pick([
        undefined,
        undefined,
        'full_immediately',
        'prorated_next_billing_period',
        'do_not_bill',
      ] as const);
      if (dice.chance(0.25)) {
        await command(
          stage,
          dice.pick<Request<unknown>>([
            (paddlock) => paddlock.cancelSubscription(id, timing),
            (paddlock) => paddlock.pauseSubscription(id, timing),
            (paddlock) => paddlock.changeSubscription(id, { items, proration }),
          ]),
        );
        continue;
      }
      const terms = { items, proration, unusedTime: dice.pick(['credit', 'line'] as const) };
      const change: Step = ['change', () => billing.change(id, terms)];
      play(
        stage,
        sale,
        dice.pick<Step>([
          change,
          change,
          ['change whose charge fails', () => billing.change(id, { ...terms, outcome: 'failed' })],
          ['change prevented', () => billing.change(id, { ...terms, outcome: 'prevented' })],
          ['free time', () => billing.extend(id, { days: dice.whole(1, 45) })],
          cancel,
          ['one-off charge', () => billing.charge(id, { items: [oneTime] })],
          ['card change', () => billing.changeCard(id)],
          ['subscription paused', () => billing.pause(id, timing)],
          ['scheduled change withdrawn', () => billing.withdrawScheduledChange(id)],
        ]),
      );
    } else {
      await clock.sleep(leftMs);
      if (current().scheduledChange !== null)
        play(stage, sale, ['scheduled change applied', () => billing.applyScheduledChange(id)]);
      else if (dice.chance(0.2))
        play(stage, sale, ['failed renewal', () => billing.renew(id, { outcome: 'failed' })]);
      else {
        const credit = dice.chance(0.1) ? dice.pick(['all', 300] as const) : 0;
        const transactionId = play(stage, sale, ['renewal', () => billing.renew(id, { credit })]);
        if (transactionId !== null && dice.chance(0.1)) await enterByHand(stage, id, transactionId);
      }
    }
  }
}

/** Races the renewal's webhooks, with an end date that is a day out. */
async function enterByHand(
  { cluster, world, takenBackIds }: Stage,
  id: string,
  transactionId: string,
): Promise<void> {
  const { period } = world.paddle.billing.transactions.get(transactionId);
  const periodEnd = new Date(Date.parse(period.endsAt) + DAY_MS).toISOString();
  const entered = await cluster
    .insist((paddlock) => paddlock.enterRenewal(id, { transactionId, periodEnd }))
    .catch(tolerate('not_found', 'conflict'));
  if (!entered?.created) return;
  world.trace.count('renewal entered by hand');
  if (world.dice.chance(0.5)) return;
  takenBackIds.add(entered.order.id);
  const canceled = await cluster
    .once((paddlock) => paddlock.cancelOrder(entered.order.id))
    .catch(tolerate(...PASSING, 'not_found', 'conflict'));
  if (canceled) world.trace.count('typed renewal taken back');
}

export async function liveOnClassic(stage: Stage, sale: Sale, id: string): Promise<void> {
  const { dice, clock, paddle } = stage.world;
  const { classic } = paddle;
  const current = () => classic.subscriptions.get(id);
  // Classic's times have whole seconds, so it cannot say which of two acts in one second came first.
  const sleep = (delayMs: number) => clock.sleep(Math.max(delayMs, 2 * SECOND_MS));
  const cancel: Step = ['subscription canceled', () => classic.cancel(id)];
  for (let steps = dice.whole(0, 6); steps > 0 && current().status !== 'deleted'; steps--) {
    const { status, nextBillDate } = current();
    const leftMs = Date.parse(nextBillDate) - clock.now();
    const pause: Step = ['subscription paused', () => classic.pause(id)];
    const resume: Step = ['subscription resumed', () => classic.resume(id, { swapAlerts: dice.chance(0.5) })];
    const failedResume: Step = ['failed resumption', () => classic.resume(id, { outcome: 'failed' })];
    const extend: Step = ['free time', () => classic.extend(id, { days: dice.whole(1, 45) })];
    const failure: Step = ['failed renewal', () => classic.renew(id, { outcome: 'failed' })];
    if (status === 'past_due' || status === 'paused') {
      await sleep(dice.scale(SECOND_MS, 4 * DAY_MS));
      const recovery: Step = ['recovery', () => classic.recover(id)];
      play(
        stage,
        sale,
        dice.pick(
          status === 'paused'
            ? [resume, resume, failedResume, cancel]
            : [recovery, recovery, failure, pause, cancel],
        ),
      );
    } else if (leftMs > DAY_MS && dice.chance(0.5)) {
      await sleep(dice.scale(SECOND_MS, leftMs - SECOND_MS));
      if (dice.chance(0.25)) return moveToBilling(stage, sale, id);
      if (dice.chance(0.1)) return command(stage, (paddlock) => paddlock.cancelSubscription(id));
      const { monthly, annual } = classic.products;
      const terms = {
        productId: dice.pick([monthly, monthly, annual]).id,
        quantity: dice.whole(1, 5),
        billImmediately: dice.chance(0.7),
      };
      const change: Step = ['change', () => classic.change(id, terms)];
      play(
        stage,
        sale,
        dice.pick(current().pause === null ? [change, change, extend, pause, cancel] : [resume, cancel]),
      );
    } else {
      await sleep(leftMs + dice.scale(1, DAY_MS / 2));
      if (current().pause !== null)
        play(stage, sale, ['scheduled change applied', () => classic.applyScheduledChange(id)]);
      else play(stage, sale, dice.chance(0.2) ? failure : ['renewal', () => classic.renew(id)]);
    }
  }
}

async function moveToBilling(stage: Stage, sale: Sale, id: string): Promise<void> {
  const { classic, billing } = stage.world.paddle;
  const price =
    classic.subscriptions.get(id).cycle.interval === 'year' ? billing.prices.annual : billing.prices.monthly;
  const { subscriptionId } = atPaddle(stage, 'import from Classic', () =>
    classic.importIntoBilling(id, { priceId: price.id }),
  );
  atPaddle(stage, 'subscription canceled', () => classic.cancel(id));
  await stage.world.clock.sleep(2 * SECOND_MS);
  await liveOnBilling(stage, { ...sale, provider: 'billing' }, subscriptionId);
}
