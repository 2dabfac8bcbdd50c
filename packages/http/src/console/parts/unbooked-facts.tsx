import type { UnbookedPayment } from '@paddlock/domain';
import type { VNode } from 'preact';
import { Facts } from './blocks.tsx';
import { Money, Time } from './values.tsx';

export function UnbookedFacts({ payment: { sale, why } }: { payment: UnbookedPayment }): VNode {
  return (
    <Facts
      of={{
        'Not booked': why,
        Amount: sale && <Money amount={sale.total} currency={sale.currency} />,
        Paid: sale && <Time at={sale.paidAt} />,
        Who: sale && <bdi>{sale.buyer ?? sale.account}</bdi>,
        What: sale && <bdi>{sale.products.join(', ')}</bdi>,
        Store: sale?.stamp.store,
        Attempt: sale?.stamp.attemptId && <code>{sale.stamp.attemptId}</code>,
      }}
    />
  );
}
