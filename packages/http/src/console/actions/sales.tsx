import type { Paddlock } from '@paddlock/domain';
import type { ComponentChildren, VNode } from 'preact';
import { readNames, type Sale } from '../names.ts';
import { Facts } from '../parts/blocks.tsx';
import { What, Who } from '../parts/sale.tsx';
import { IdLink } from '../parts/values.tsx';
import { label } from '../parts/words.ts';
import { orderPath, subscriptionPath } from '../paths.ts';
import type { Task } from './action.ts';

export type SaleKind = 'order' | 'subscription';

/** As in `moveOrder` and `moveSubscription`. */
export const OPERATION_SUFFIX = { order: 'Order', subscription: 'Subscription' } as const;

export function readSale(paddlock: Paddlock, kind: SaleKind, id: string): Promise<Sale> {
  return kind === 'order' ? paddlock.getOrder(id) : paddlock.getSubscription(id);
}

/** The parts that every task about a sale has. */
export async function taskOn(
  paddlock: Paddlock,
  sale: Sale,
  more: Record<string, ComponentChildren> = {},
): Promise<Pick<Task, 'home' | 'subject' | 'about'> & { about: VNode }> {
  const names = await readNames(paddlock, [sale]);
  const kind = 'payments' in sale ? 'order' : 'subscription';
  return {
    home: kind === 'order' ? orderPath(sale.id) : subscriptionPath(sale.id),
    subject: { id: sale.id },
    about: (
      <Facts
        of={{
          Who: <Who sale={sale} names={names} />,
          What: sale.items.length > 0 && <What sale={sale} names={names} />,
          [label(kind)]: <IdLink to={kind} id={sale.id} whole />,
          ...more,
        }}
      />
    ),
  };
}
