import { hash } from 'node:crypto';
import {
  formatMoney,
  leftToRefund,
  type Order,
  type Paddlock,
  PaddlockError,
  type Refund,
  type Subscription,
} from '@paddlock/domain';
import { majorUnits, type Timing } from '@paddlock/domain/ports';
import type { VNode } from 'preact';
import { problemOf } from '../../problem.ts';
import { unlessMissing } from '../case-files.ts';
import type { Outcome } from '../outcome.ts';
import { plainWords } from '../pages/problem.tsx';
import { Banner, Facts } from '../parts/blocks.tsx';
import { EffectList, foresee } from '../parts/effect.tsx';
import { Choices, Field } from '../parts/forms.tsx';
import { Refunds } from '../parts/order-money.tsx';
import { isStillBilled } from '../parts/subscription-table.tsx';
import { Money, type Tone } from '../parts/values.tsx';
import { orderPath } from '../paths.ts';
import { isUndecided, type Payment, refundsOf } from '../refundable.ts';
import { parseTypedAmount } from '../typed-amount.ts';
import { useVisit } from '../visit.tsx';
import { type Action, type Confirmation, type Given, Mistake, Moot } from './action.ts';
import { taskOn } from './sales.tsx';
import { timingsOf } from './subscription.tsx';

const LONGEST_REASON = 200;

const OUTCOMES: Record<Refund['status'], readonly [Tone, string]> = {
  sending: ['warn', 'has no answer from Paddle yet. Paddlock will look it up, so do not send it again.'],
  sent: ['good', 'is with Paddle, which has yet to approve it.'],
  approved: ['good', 'is approved.'],
  rejected: ['bad', 'was rejected by Paddle.'],
  failed: ['bad', 'was not made.'],
};

const CANCELING: Record<Timing, string> = {
  immediately: 'Cancel it now',
  next_billing_period: 'Cancel it at the end of its period',
};

interface Draft {
  readonly order: Order;
  readonly payment: Payment;
  /** The payment's subscription, if Paddle would charge it again. */
  readonly billed: Subscription | null;
  readonly left: number;
  readonly requestId: string;
}

/**
 * Follows from the refunds that the payment has, so every page that was opened before the next refund
 * asks under one id, in any tab and however often it is reloaded. Paddle is asked once for each id.
 */
function nextRequestId(order: Order, payment: Payment): string {
  const earlier = refundsOf(order, payment).map(({ id }) => id);
  return `console-${hash('sha256', JSON.stringify([payment.transactionId, earlier.sort()]), 'hex').slice(0, 32)}`;
}

function outcomeOf({ orderId, status, amount, currency, failure }: Refund): Outcome {
  const [tone, words] = OUTCOMES[status];
  return {
    path: orderPath(orderId),
    tone,
    text: `The refund of ${formatMoney(amount, currency)} ${words} ${failure?.detail ?? ''}`.trim(),
  };
}

async function readDraft(paddlock: Paddlock, given: Given): Promise<Draft> {
  const order = await paddlock.getOrder(given('orderId'));
  const home = orderPath(order.id);
  const payment = order.payments.find(({ transactionId }) => transactionId === given('transactionId'));
  if (payment === undefined) throw new PaddlockError('not_found', `Order ${order.id} has no such payment`);
  const asked = order.refunds.find(({ requestId }) => requestId === given('requestId'));
  if (asked) {
    const { tone, text } = outcomeOf(asked);
    throw new Moot(home, `${text} It was not sent a second time.`, tone);
  }
  if (refundsOf(order, payment).some(isUndecided))
    throw new Moot(home, 'A refund of this payment is still with Paddle. Wait for its answer first.', 'warn');
  const left = leftToRefund(order, payment);
  if (left <= 0) throw new Moot(home, `Nothing of ${payment.transactionId} can be refunded now.`);
  const subscription =
    payment.subscriptionId === null
      ? null
      : await unlessMissing(paddlock.getSubscription(payment.subscriptionId));
  const billed = subscription && isStillBilled(subscription) ? subscription : null;
  return { order, payment, billed, left, requestId: nextRequestId(order, payment) };
}

export const refund: Action = async (paddlock, given) => {
  const draft = await readDraft(paddlock, given);
  const { order, payment, billed, left, requestId } = draft;
  const { transactionId, currency, grandTotal } = payment;
  const { home, about } = await taskOn(paddlock, order, {
    Transaction: <code>{transactionId}</code>,
    Paid: <Money amount={grandTotal} currency={currency} />,
  });
  const hasExtra = order.payments.some(({ settles }) => !settles);
  return {
    home,
    subject: { orderId: order.id, transactionId, requestId },
    about: (
      <>
        {about}
        {hasExtra && payment.settles && (
          <Banner tone="warn">This is the payment that the order rests on, and not the extra one.</Banner>
        )}
        {order.refunds.length > 0 && (
          <Refunds title="Earlier refunds of this order" refunds={order.refunds} />
        )}
      </>
    ),
    question: {
      title: 'Refund a payment',
      button: 'Review refund',
      fields: (
        <>
          <Field
            label={`Amount in ${currency}`}
            hint={`With tax. Up to ${formatMoney(left, currency)}.`}
            name="amount"
            value={given('requestId') ? given('amount') : majorUnits(left, currency)}
            inputMode="decimal"
            required
          />
          <Field
            label="Reason"
            hint="Paddle sees this."
            name="reason"
            value={given('reason')}
            maxLength={LONGEST_REASON}
            required
          />
          {billed && (
            <Choices
              legend="Its subscription"
              name="cancel"
              chosen={given('cancel') || (billed.blockedBy === 'duplicate' ? 'immediately' : 'no')}
              options={{
                no: 'Leave it: Paddle goes on billing',
                ...Object.fromEntries(
                  timingsOf(billed, 'cancel').map((timing) => [timing, CANCELING[timing]]),
                ),
              }}
            />
          )}
        </>
      ),
    },
    review: () => review(paddlock, draft, given),
  };
};

async function review(
  paddlock: Paddlock,
  { order, payment, billed, left, requestId }: Draft,
  given: Given,
): Promise<Confirmation> {
  const { transactionId, currency } = payment;
  if (given('requestId') !== requestId)
    throw new Mistake(
      "This payment's refunds have changed since you began. Look at them, then review again.",
    );
  const amount = parseTypedAmount(given('amount'), currency);
  if (amount > left) throw new Mistake(`Only ${formatMoney(left, currency)} is left to refund`);
  const reason = given('reason').trim();
  if (reason === '' || reason.length > LONGEST_REASON)
    throw new Mistake(`Give a reason of at most ${LONGEST_REASON} characters`);

  const effectiveFrom = billed && timingsOf(billed, 'cancel').find((timing) => timing === given('cancel'));
  const canceling =
    billed && effectiveFrom && ({ action: 'cancelSubscription', id: billed.id, effectiveFrom } as const);
  const refunding = { action: 'refund', id: order.id, transactionId, amount } as const;
  const atOnce = canceling && (await foresee(paddlock, canceling));
  const onApproval = await foresee(paddlock, refunding, ...(canceling ? [canceling] : []));
  const money = formatMoney(amount, currency);
  const isFurther = order.refunds.some(({ status }) => status !== 'failed' && status !== 'rejected');
  return {
    title: `Refund ${money}?`,
    button: canceling ? `Refund ${money} and cancel` : `Refund ${money}`,
    isGrave: true,
    effect: (
      <>
        <Facts
          of={{
            Amount: <Money amount={amount} currency={currency} />,
            Reason: <bdi>{reason}</bdi>,
            'Left afterwards': <Money amount={left - amount} currency={currency} />,
            Subscription: canceling && CANCELING[canceling.effectiveFrom],
          }}
        />
        {atOnce && <EffectList {...atOnce} when="With the cancellation alone" />}
        <EffectList {...onApproval} when="Once Paddle approves" billedId={billed?.id} />
        <NoWayBack />
      </>
    ),
    fields: isFurther && (
      <label class="option">
        <input type="checkbox" name="consent" required />
        Refund {money} on top of the earlier refunds
      </label>
    ),
    async perform({ actor }) {
      if (isFurther && given('consent') === '')
        throw new Mistake('This order already has a refund. Tick the box if you mean to make another.');
      const by = { actor, note: reason };
      const send = async (): Promise<Outcome> =>
        outcomeOf(
          (await paddlock.refund(order.id, { ...by, requestId, transactionId, amount, reason })).refund,
        );
      if (!canceling) return send();
      // First, since Paddle can refuse to change a subscription while a refund is undecided.
      await paddlock.cancelSubscription(canceling.id, { ...by, effectiveFrom: canceling.effectiveFrom });
      const outcome = await send().catch((error: unknown): Outcome => {
        if (!(error instanceof PaddlockError)) throw error;
        const text = `The refund did not go through. ${plainWords(problemOf(error))}.`;
        return { path: orderPath(order.id), tone: 'bad', text };
      });
      return { ...outcome, text: `Paddle will not bill the subscription again. ${outcome.text}` };
    },
  };
}

function NoWayBack(): VNode {
  return (
    <Banner tone="warn">
      {useVisit().environment === 'live' && 'This is real money. '}A refund cannot be taken back.
    </Banner>
  );
}
