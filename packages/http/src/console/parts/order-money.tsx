import { type Dispute, leftToRefund, type Order, type Refund } from '@paddlock/domain';
import type { VNode } from 'preact';
import { pathTo } from '../paths.ts';
import { Card, Table } from './blocks.tsx';
import { Money, Status, Time } from './values.tsx';
import { label } from './words.ts';

const DISPUTE_NAMES: Record<Dispute['action'], string> = {
  chargeback_warning: 'Chargeback warning',
  chargeback_warning_reverse: 'Warning reversed',
  chargeback: 'Chargeback',
  chargeback_reverse: 'Chargeback reversed',
};

export function Payments({ order }: { order: Order }): VNode {
  return (
    <Card title="Payments">
      <Table
        rows={order.payments}
        columns={{
          Transaction: ({ transactionId, settles }) => (
            <>
              <code>{transactionId}</code>
              {!settles && <small>An extra payment, which grants nothing</small>}
            </>
          ),
          Status: ({ status, disputed }) => <Status of={disputed ? 'disputed' : status} />,
          Paid: ({ paidAt }) => <Time at={paidAt} />,
          Amount: ({ status, grandTotal, currency }) =>
            status === 'entered' ? '–' : <Money amount={grandTotal} currency={currency} />,
          Action: (payment) =>
            leftToRefund(order, payment) > 0 && (
              <a
                class="button"
                href={pathTo('/refund', { orderId: order.id, transactionId: payment.transactionId })}
              >
                Refund…
              </a>
            ),
        }}
      />
    </Card>
  );
}

export function Refunds({ refunds }: { refunds: Refund[] }): VNode {
  return (
    <Card title="Refunds">
      <Table
        rows={refunds}
        columns={{
          Reason: ({ reason, failure, requestId }) => (
            <>
              <bdi>{reason}</bdi>
              <small>{failure?.detail ?? (requestId === null && 'Made at Paddle')}</small>
            </>
          ),
          Status: ({ status }) => <Status of={status} />,
          Requested: ({ createdAt }) => <Time at={createdAt} />,
          Amount: ({ amount, currency }) => <Money amount={amount} currency={currency} />,
        }}
      />
    </Card>
  );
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
          // No badge: its green for `approved` would make a chargeback look like good news.
          Status: ({ status }) => label(status),
          Made: ({ createdAt }) => <Time at={createdAt} />,
          Fee: ({ fee }) => (fee ? <Money {...fee} /> : '–'),
          Amount: ({ amount, currency }) => <Money amount={amount} currency={currency} />,
        }}
      />
    </Card>
  );
}
