import { accountId } from '../values/ids.ts';
import { KINDS, type KindName } from './kinds.ts';

/** Names a record or an inbox row that a change reads. */
export interface Key {
  readonly kind: KindName | 'events';
  readonly id: string;
}

export const orderKey = (id: string): Key => ({ kind: 'orders', id });
export const subscriptionKey = (id: string): Key => ({ kind: 'subscriptions', id });
export const transactionKey = (id: string): Key => ({ kind: 'links', id });
export const accountKey = (account: string): Key => ({ kind: 'accounts', id: accountId(account) });
export const customerKey = (id: string): Key => ({ kind: 'customers', id });
export const emailKey = (id: string): Key => ({ kind: 'emails', id });
export const eventKey = (id: string): Key => ({ kind: 'events', id });

/** An inbox row needs no lock: its unique id settles any race. */
export function isLocked({ kind }: Key): boolean {
  return kind !== 'events' && KINDS[kind].locked;
}

export function keyText({ kind, id }: Key): string {
  return `${kind === 'events' ? 'event' : KINDS[kind].key}:${id}`;
}

/** A host's own lock provider may serve several stores. */
export function lockName(storeName: string, resource: string): string {
  return `${storeName}/${resource}`;
}
