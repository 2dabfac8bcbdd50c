/**
 * Names a record that a change reads. Orders and subscriptions are locked as well. A transaction's
 * link and an inbox row need no lock: their unique keys settle any race.
 */
export interface Key<Kind extends KeyKind = KeyKind> {
  readonly kind: Kind;
  readonly id: string;
}

export type LockedKind = 'order' | 'subscription';
export type KeyKind = LockedKind | 'transaction' | 'event';

export const orderKey = (id: string): Key => ({ kind: 'order', id });
export const subscriptionKey = (id: string): Key => ({ kind: 'subscription', id });
export const transactionKey = (id: string): Key => ({ kind: 'transaction', id });
export const eventKey = (id: string): Key => ({ kind: 'event', id });

export function isLocked(key: Key): key is Key<LockedKind> {
  return key.kind === 'order' || key.kind === 'subscription';
}

export function keyText({ kind, id }: Key): string {
  return `${kind}:${id}`;
}

/** A host's own lock provider may serve several stores. */
export function lockName(storeName: string, resource: string): string {
  return `${storeName}/${resource}`;
}

/** Thrown by a decision that needs more records. The shell locks and reads them, and decides again. */
export class Unread {
  readonly keys: readonly Key[];

  constructor(keys: readonly Key[]) {
    this.keys = keys;
  }
}
