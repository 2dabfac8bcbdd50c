import { randomUUID } from 'node:crypto';
import { formatMoney, leftToRefund, type Order, type Paddlock, PaddlockError } from '@paddlock/domain';
import { messageOf } from '@paddlock/domain/ports';
import type { VNode } from 'preact';
import { field } from '../fields.ts';
import { Banner, Facts } from '../parts/blocks.tsx';
import { Field, Form, Submit } from '../parts/forms.tsx';
import { Page } from '../parts/layout.tsx';
import { AccountLink, IdLink, Money } from '../parts/values.tsx';
import { orderPath, pathTo } from '../paths.ts';
import { acting } from '../session.ts';
import { parseTypedAmount } from '../typed-amount.ts';
import { type Routes, useVisit } from '../visit.tsx';

const LONGEST_REASON = 200;

type Payment = Order['payments'][number];

interface Draft {
  readonly order: Order;
  readonly payment: Payment;
  readonly left: number;
  readonly typed: string;
  readonly reason: string;
}

export const refundRoutes: Routes = (app, paddlock, show) => {
  app.get('/refund', async ({ query }, reply) =>
    show(reply, <AmountPage {...(await draftOf(paddlock, query))} />),
  );

  app.post('/refund/review', async ({ body }, reply) => {
    const draft = await draftOf(paddlock, body);
    let amount: number;
    try {
      amount = checkedAmount(draft);
    } catch (error) {
      return show(reply.code(400), <AmountPage {...draft} problem={messageOf(error)} />);
    }
    return show(reply, <ConfirmationPage {...draft} amount={amount} />);
  });

  app.post('/refund', async (request, reply) => {
    const { body } = request;
    const { refund } = await paddlock.refund(field(body, 'orderId'), {
      requestId: field(body, 'requestId'),
      transactionId: field(body, 'transactionId'),
      amount: Number(field(body, 'minorUnits')),
      reason: field(body, 'reason'),
      actor: acting(request).actor,
      note: field(body, 'reason'),
    });
    return reply.redirect(orderPath(refund.orderId, { refund: refund.id }), 303);
  });
};

async function draftOf(paddlock: Paddlock, fields: unknown): Promise<Draft> {
  const order = await paddlock.getOrder(field(fields, 'orderId'));
  const payment = order.payments.find(
    ({ transactionId }) => transactionId === field(fields, 'transactionId'),
  );
  if (payment === undefined) throw new PaddlockError('not_found', `Order ${order.id} has no such payment`);
  const left = leftToRefund(order, payment);
  if (left <= 0)
    throw new PaddlockError('conflict', `Nothing of ${payment.transactionId} can be refunded now`);
  return { order, payment, left, typed: field(fields, 'amount'), reason: field(fields, 'reason').trim() };
}

function checkedAmount({ payment: { currency }, left, typed, reason }: Draft): number {
  const amount = parseTypedAmount(typed, currency);
  if (amount > left)
    throw new PaddlockError('invalid', `Only ${formatMoney(left, currency)} is left to refund`);
  if (reason === '' || reason.length > LONGEST_REASON)
    throw new PaddlockError('invalid', `Give a reason of at most ${LONGEST_REASON} characters`);
  return amount;
}

function AmountPage({ order, payment, left, typed, reason, problem }: Draft & { problem?: string }): VNode {
  const { transactionId, currency } = payment;
  const all = formatMoney(left, currency);
  return (
    <Page kind="Step 1 of 2" title="Refund a payment" section="Orders">
      <section class="card padded narrow">
        {problem && <Banner tone="bad">{problem}</Banner>}
        <Facts
          of={{
            Account: <AccountLink account={order.account} />,
            Transaction: <code>{transactionId}</code>,
            Paid: <Money amount={payment.grandTotal} currency={currency} />,
          }}
        />
        <Form to="/refund/review" values={{ orderId: order.id, transactionId, back: orderPath(order.id) }}>
          <Field
            label={`Amount in ${currency}`}
            hint={`With tax. Up to ${all}.`}
            name="amount"
            value={problem ? typed : typed || all.replace(/[^\d.]/g, '')}
            inputMode="decimal"
            autofocus
            required
          />
          <Field
            label="Reason"
            hint="Paddle sees this."
            name="reason"
            value={reason}
            maxLength={LONGEST_REASON}
            required
          />
          <div class="buttons">
            <Submit look="primary">Review refund</Submit>
            <a class="button quiet" href={orderPath(order.id)}>
              Cancel
            </a>
          </div>
        </Form>
      </section>
    </Page>
  );
}

function ConfirmationPage({
  order,
  payment,
  left,
  typed,
  reason,
  amount,
}: Draft & { amount: number }): VNode {
  const { transactionId, currency } = payment;
  const money = formatMoney(amount, currency);
  const subject = { orderId: order.id, transactionId, reason };
  // One id for this page, so however often its form is sent, Paddle is asked once.
  const requestId = `console-${randomUUID()}`;
  return (
    <Page kind="Step 2 of 2" title={`Refund ${money}?`} section="Orders">
      <section class="card padded narrow">
        <Facts
          of={{
            Amount: <Money amount={amount} currency={currency} />,
            Account: <AccountLink account={order.account} />,
            Order: <IdLink to="order" id={order.id} whole />,
            Transaction: <code>{transactionId}</code>,
            Reason: <bdi>{reason}</bdi>,
            'Left afterwards': <Money amount={left - amount} currency={currency} />,
          }}
        />
        <Banner tone="warn">
          {useVisit().environment === 'live' && 'This is real money. '}A refund cannot be taken back.{' '}
          {amount === left &&
            order.payments.length === 1 &&
            'Once Paddle approves it, access that rests on this payment ends.'}
        </Banner>
        <Form
          to="/refund"
          values={{ ...subject, requestId, minorUnits: String(amount), back: orderPath(order.id) }}
        >
          <div class="buttons">
            <Submit look="danger">Refund {money}</Submit>
            <a class="button quiet" href={pathTo('/refund', { ...subject, amount: typed })}>
              Change
            </a>
          </div>
        </Form>
      </section>
    </Page>
  );
}
