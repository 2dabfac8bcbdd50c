import type { Entitlement } from '@paddlock/domain';
import type { VNode } from 'preact';
import { type Names, productName, type Sale } from '../names.ts';
import { Table } from './blocks.tsx';
import { ActionLink } from './forms.tsx';
import { AccountLink, Status, Time } from './values.tsx';
import { REASONS } from './words.ts';

/** The account, and under it who paid. */
export function Who({ sale, names }: { sale: Sale; names: Names }): VNode {
  const buyer = names.buyers.get(sale.id);
  return (
    <>
      <AccountLink account={sale.account} />
      {buyer && (
        <small>
          <bdi>{[buyer.name, buyer.email !== sale.account && buyer.email].filter(Boolean).join(' · ')}</bdi>
        </small>
      )}
    </>
  );
}

export function What({ sale: { items }, names }: { sale: Sale; names: Names }): VNode {
  return (
    <>
      {items.map(({ productId, priceName, quantity }) => (
        <div>
          {quantity !== 1 && `${quantity} × `}
          <bdi>{productName(names, productId)}</bdi>
          {priceName && priceName !== productName(names, productId) && <bdi class="faint"> {priceName}</bdi>}
        </div>
      ))}
    </>
  );
}

export function AccessTable({ of, names, empty }: { of: Entitlement[]; names: Names; empty: VNode }): VNode {
  return (
    <Table
      rows={of}
      columns={{
        Product: ({ productId }) => (
          <>
            <bdi>{productName(names, productId)}</bdi>
            {names.products.has(productId) && <small class="id">{productId}</small>}
          </>
        ),
        Access: ({ active }) => <Status of={active ? 'active' : 'no_access'} />,
        Quantity: ({ quantity }) => quantity,
        Until: ({ active, until }) => (until ? <Time at={until} /> : active ? 'For good' : '–'),
        Why: ({ reason }) => REASONS[reason],
      }}
      empty={empty}
    />
  );
}

export function OwnershipLinks({
  sale,
  page,
  isRevocable,
}: {
  sale: Sale;
  page: string;
  isRevocable: boolean;
}): VNode {
  const values = { id: sale.id };
  return (
    <>
      <ActionLink to={`${page}/move`} values={values}>
        Move
      </ActionLink>
      {isRevoked(sale) ? (
        <ActionLink to={`${page}/reinstate`} values={values}>
          Reinstate
        </ActionLink>
      ) : (
        isRevocable && (
          <ActionLink to={`${page}/revoke`} values={values}>
            Revoke
          </ActionLink>
        )
      )}
    </>
  );
}

export const isRevoked = (sale: Sale): boolean =>
  ('payments' in sale ? sale.status : sale.blockedBy) === 'revoked';

export function entitlementsTo({ items }: Sale, all: readonly Entitlement[]): Entitlement[] {
  return all.filter(({ productId }) => items.some((item) => item.productId === productId));
}
