import type { Paddlock, Subscription } from '@paddlock/domain';
import type { Timing } from '@paddlock/domain/ports';
import { done, type Outcome } from '../outcome.ts';
import { Banner } from '../parts/blocks.tsx';
import { EffectList, foresee } from '../parts/effect.tsx';
import { Choices } from '../parts/forms.tsx';
import { scheduledWords } from '../parts/subscription-table.tsx';
import { Status } from '../parts/values.tsx';
import { date, label } from '../parts/words.ts';
import { subscriptionPath } from '../paths.ts';
import { type Action, type Given, Mistake, Moot } from './action.ts';
import { taskOn } from './sales.tsx';

export type Command = 'cancel' | 'pause' | 'resume' | 'withdraw';

const isClassic = ({ provider }: Subscription): boolean => provider === 'classic';

/** What Paddle would take, as the subscription stands. */
export function allows(subscription: Subscription, command: Command): boolean {
  const { status, scheduledChange, continuedBy } = subscription;
  if (continuedBy !== null || status === 'canceled') return false;
  switch (command) {
    case 'cancel':
      return true;
    case 'pause':
      return status === 'active' && scheduledChange === null;
    case 'resume':
      return status === 'paused';
    case 'withdraw':
      return scheduledChange !== null && !isClassic(subscription);
  }
}

/** When it can be stopped, the gentler way first. */
export function timingsOf(subscription: Subscription, command: 'cancel' | 'pause'): Timing[] {
  const { status, currentPeriod } = subscription;
  if (command === 'pause' && isClassic(subscription)) return ['next_billing_period'];
  // One that is past due has no paid period to see out, and Billing may cancel it at once whatever it is asked.
  const isRunning = currentPeriod !== null && (status !== 'past_due' || isClassic(subscription));
  return isRunning ? ['next_billing_period', 'immediately'] : ['immediately'];
}

function standingOf(subscription: Subscription): string {
  const scheduled = scheduledWords(subscription);
  return `The subscription is ${label(subscription.status).toLowerCase()}.${scheduled ? ` ${scheduled}.` : ''}`;
}

function outcomeOf(subscription: Subscription): Outcome {
  const words = isClassic(subscription)
    ? 'This page shows the change once its alert has come.'
    : standingOf(subscription);
  return done(subscriptionPath(subscription.id), `Paddle has taken the request. ${words}`);
}

async function begin(paddlock: Paddlock, given: Given, command: Command) {
  const subscription = await paddlock.getSubscription(given('id'));
  const task = await taskOn(paddlock, subscription, {
    Status: <Status of={subscription.status} />,
    Scheduled: scheduledWords(subscription),
  });
  if (!allows(subscription, command))
    throw new Moot(task.home, `${standingOf(subscription)} Nothing more was asked of Paddle.`);
  return { subscription, task };
}

export const stop =
  (command: 'cancel' | 'pause'): Action =>
  async (paddlock, given) => {
    const { subscription, task } = await begin(paddlock, given, command);
    const { id, currentPeriod, scheduledChange } = subscription;
    const action = `${command}Subscription` as const;
    const timings = timingsOf(subscription, command);
    const atEnd = `At the end of its period${currentPeriod ? `, on ${date(currentPeriod.endsAt)}` : ''}`;
    const options = Object.fromEntries(
      timings.map((timing) => [timing, timing === 'immediately' ? 'Now' : atEnd]),
    );
    return {
      ...task,
      question: {
        title: `${label(command)} this subscription`,
        button: 'Review',
        fields: (
          <Choices
            legend="When"
            name="when"
            chosen={given('when') || (timings[0] as Timing)}
            options={options}
          />
        ),
      },
      async review() {
        const effectiveFrom = timings.find((timing) => timing === given('when'));
        if (effectiveFrom === undefined) throw new Mistake('Choose when it takes effect.');
        const isNow = effectiveFrom === 'immediately';
        if (!isNow && scheduledChange?.action === command)
          throw new Moot(task.home, `${standingOf(subscription)} Nothing more was asked of Paddle.`);
        const isFinal = command === 'cancel' && (isNow || isClassic(subscription));
        return {
          title: `${label(command)} ${isNow ? 'now' : 'at the end of the period'}?`,
          button: `${label(command)} subscription`,
          isGrave: command === 'cancel',
          effect: (
            <>
              <EffectList {...(await foresee(paddlock, { action, id, effectiveFrom }))} />
              <p>Paddle stops billing it. Nothing is refunded.</p>
              {isFinal && <Banner tone="warn">A canceled subscription cannot be started again.</Banner>}
            </>
          ),
          perform: async (by) => outcomeOf(await paddlock[action](id, { ...by, effectiveFrom })),
        };
      },
    };
  };

export const resume: Action = async (paddlock, given) => {
  const { subscription, task } = await begin(paddlock, given, 'resume');
  return {
    ...task,
    review: async () => ({
      title: 'Resume this subscription?',
      button: 'Resume subscription',
      effect: (
        <p class="effect">
          Paddle bills it again, and may charge the buyer for a new period at once. Access follows that
          payment.
        </p>
      ),
      perform: async (by) => outcomeOf(await paddlock.resumeSubscription(subscription.id, by)),
    }),
  };
};

export const withdraw: Action = async (paddlock, given) => {
  const { subscription, task } = await begin(paddlock, given, 'withdraw');
  const effect =
    subscription.status === 'paused'
      ? 'It stays paused until someone resumes it.'
      : 'It goes on as it is, and Paddle goes on billing it.';
  return {
    ...task,
    review: async () => ({
      title: 'Withdraw the scheduled change?',
      button: 'Withdraw the change',
      effect: <p class="effect">{effect}</p>,
      perform: async (by) => outcomeOf(await paddlock.withdrawScheduledChange(subscription.id, by)),
    }),
  };
};
