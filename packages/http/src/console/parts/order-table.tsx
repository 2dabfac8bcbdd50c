import type { Order } from '@paddlock/domain';
import type { VNode } from 'preact';
import { Empty, Table } from './blocks.tsx';
import { AccountLink, IdLink, Money, Status, Time } from './values.tsx';
import { label } from './words.ts';

export function OrderTable({ orders }: { orders: readonly Order[] }): VNode {
  return (
    <Table
      rows={orders}
      columns={{
        Order: ({ id }) => <IdLink to="order" id={id} />,
        Account: ({ account }) => <AccountLink account={account} />,
        Kind: ({ kind }) => label(kind),
        Status: ({ status }) => <Status of={status} />,
        Created: ({ createdAt }) => <Time at={createdAt} />,
        Total: (order) => (isPriced(order) ? <Money amount={order.total} currency={order.currency} /> : '–'),
      }}
      empty={
        <Empty title="No orders yet">
          An order appears when your app begins a checkout, or Paddle reports a sale.
        </Empty>
      }
    />
  );
}

export const isPriced = ({ payments }: Order): boolean => payments.some(({ status }) => status !== 'entered');
