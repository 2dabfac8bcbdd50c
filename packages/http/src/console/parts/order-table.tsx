import type { Order } from '@paddlock/domain';
import type { VNode } from 'preact';
import type { Names } from '../names.ts';
import type { Payment } from '../refundable.ts';
import { Empty, Table } from './blocks.tsx';
import { What, Who } from './sale.tsx';
import { IdLink, Money, Status, Time } from './values.tsx';
import { label } from './words.ts';

export function NoOrders(): VNode {
  return (
    <Empty title="No orders yet">
      An order appears when your app begins a checkout, or Paddle reports a sale.
    </Empty>
  );
}

export function OrderTotal({ of }: { of: Order | undefined }): VNode {
  return of && isPriced(of) ? <Money amount={of.total} currency={of.currency} /> : <>–</>;
}

export function OrderTable({
  orders,
  names,
  brief,
}: {
  orders: readonly Order[];
  names: Names;
  brief?: boolean;
}): VNode {
  return (
    <Table<Order>
      rows={orders}
      columns={{
        Order: ({ id, kind }) => (
          <>
            <IdLink to="order" id={id} />
            <small>{label(kind)}</small>
          </>
        ),
        ...(!brief && {
          Who: (order: Order) => <Who sale={order} names={names} />,
          What: (order: Order) => (order.items.length > 0 ? <What sale={order} names={names} /> : '–'),
        }),
        Status: ({ status }) => <Status of={status} />,
        Created: ({ createdAt }) => <Time at={createdAt} />,
        Total: (order) => <OrderTotal of={order} />,
      }}
      empty={<NoOrders />}
    />
  );
}

/** It has no amount. A payment from the seller's records is `entered` too, but says what is unknown of it. */
export const isTypedRenewal = ({ status, unknown }: Pick<Payment, 'status' | 'unknown'>): boolean =>
  status === 'entered' && unknown === undefined;

export const isPriced = ({ payments, bill }: Order): boolean =>
  bill !== null || !payments.every(isTypedRenewal);
