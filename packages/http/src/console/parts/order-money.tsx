import { type CaseView, type Dispute, formatMoney, type Order, type Refund } from '@paddlock/domain';
import type { VNode } from 'preact';
import { canRefund, isUndecided, type Payment, refundsOf } from '../refundable.ts';
import { Card, Table } from './blocks.tsx';
import { ActionLink } from './forms.tsx';
import { isTypedRenewal } from './order-table.tsx';
import { Money, Status, Time } from './values.tsx';

const DISPUTE_NAMES: Record<Dispute['action'], string> = {
  chargeback_warning: 'Chargeback warning',
  chargeback_warning_reverse: 'Warning reversed',
  chargeback: 'Chargeback',
  chargeback_reverse: 'Chargeback reversed',
};

function statusOf(order: Order, payment: Payment): string {
  if (payment.disputed) return 'disputed';
  if (refundsOf(order, payment).some(isUndecided)) return 'being_refunded';
  if (payment.unknown?.includes('refunded')) return 'partially_refunded';
  if (payment.refunded === 0) return payment.status;
  const isWhole =
    payment.refunded >= (payment.grandTotal ?? Infinity) || (payment.settles && order.status === 'refunded');
  return isWhole ? 'refunded' : 'partially_refunded';
}

export function Payments({ order }: { order: Order }): VNode {
  return (
    <Card title="Payments">
      <Table
        rows={order.payments}
        columns={{
          Transaction: ({ transactionId, settles }) => (
            <>
              <code>{transactionId}</code>
              {order.payments.length > 1 && (
                <small>{settles ? 'The order rests on this payment' : 'An extra payment'}</small>
              )}
            </>
          ),
          Status: (payment) => <Status of={statusOf(order, payment)} />,
          Paid: ({ paidAt }) => <Time at={paidAt} />,
          Amount: ({ total, grandTotal, refunded, currency, ...payment }) =>
            isTypedRenewal(payment) ? (
              '–'
            ) : total === null || grandTotal === null ? (
              <Money amount={null} currency={currency} />
            ) : (
              <>
                <Money amount={grandTotal} currency={currency} />
                {total > grandTotal && (
                  <small>The buyer's credit paid the other {formatMoney(total - grandTotal, currency)}</small>
                )}
                {total < grandTotal && (
                  <small>{formatMoney(grandTotal - total, currency)} went to the buyer's credit</small>
                )}
                {refunded > 0 && <small>{formatMoney(refunded, currency)} refunded</small>}
              </>
            ),
          Action: (payment) =>
            canRefund(order, payment) && (
              <ActionLink to="/refund" values={{ orderId: order.id, transactionId: payment.transactionId }}>
                Refund
              </ActionLink>
            ),
        }}
      />
    </Card>
  );
}

/** `closedCases` may have left a refund that Paddle never confirmed holding its amount. */
export function Refunds({
  title = 'Refunds',
  refunds,
  closedCases = [],
}: {
  title?: string;
  refunds: Refund[];
  closedCases?: CaseView[];
}): VNode {
  return (
    <Card title={title}>
      <Table
        rows={refunds}
        columns={{
          Reason: ({ reason, failure, requestId, transactionId }) => (
            <>
              <bdi>{reason}</bdi>
              <small>
                Of <code>{transactionId}</code>
              </small>
              <small>{failure?.detail ?? (requestId === null && 'Made at Paddle')}</small>
            </>
          ),
          Status: (refund) => {
            const closed = closedCases.find(
              ({ reference, resolvedBy }) => reference === refund.id && resolvedBy !== null,
            );
            return (
              <div class="buttons">
                <Status of={refund.status} />
                {closed && isUndecided(refund) && (
                  <ActionLink
                    to="/cases/resolve"
                    values={{ id: closed.id, finding: 'not-made', step: 'review' }}
                  >
                    Free the amount
                  </ActionLink>
                )}
              </div>
            );
          },
          Requested: ({ createdAt }) => <Time at={createdAt} />,
          Amount: ({ amount, currency }) => <Money amount={amount} currency={currency} />,
        }}
      />
    </Card>
  );
}

/** Paddle's `approved` means that the buyer has the money. A reversal names no original, so it answers the oldest. */
function standingOf(dispute: Dispute, all: readonly Dispute[]): string {
  const { action, status, transactionId } = dispute;
  if (status === 'rejected') return 'withdrawn';
  if (action.endsWith('_reverse')) return 'money_returned';
  const alike = (wanted: string): Dispute[] =>
    all.filter(
      (each) => each.action === wanted && each.transactionId === transactionId && each.status !== 'rejected',
    );
  return status === 'reversed' || alike(action).indexOf(dispute) < alike(`${action}_reverse`).length
    ? 'reversed'
    : 'open';
}

export function Disputes({ disputes }: { disputes: Dispute[] }): VNode {
  return (
    <Card title="Disputes">
      <Table
        rows={disputes}
        columns={{
          Kind: ({ action, transactionId }) => (
            <>
              {DISPUTE_NAMES[action]}
              <small>
                <code>{transactionId}</code>
              </small>
            </>
          ),
          Status: (dispute) => <Status of={standingOf(dispute, disputes)} />,
          Made: ({ createdAt }) => <Time at={createdAt} />,
          Fee: ({ fee }) => (fee ? <Money {...fee} /> : '–'),
          Amount: ({ amount, currency }) => <Money amount={amount} currency={currency} />,
        }}
      />
    </Card>
  );
}
