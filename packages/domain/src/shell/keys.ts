/**
 * Names a record that a change reads. Orders and subscriptions are locked as well. A transaction's
 * link and an inbox row need no lock: their unique keys settle any race.
 */
export type Key = `${KeyKind}:${string}`;
export type KeyKind = 'order' | 'subscription' | 'transaction' | 'event';

export const orderKey = (id: string): Key => `order:${id}`;
export const subscriptionKey = (id: string): Key => `subscription:${id}`;
export const transactionKey = (id: string): Key => `transaction:${id}`;
export const eventKey = (id: string): Key => `event:${id}`;

export function isLocked(key: Key): boolean {
  return key.startsWith('order:') || key.startsWith('subscription:');
}

/** A host's own lock provider may serve several stores. */
export function lockName(storeName: string, key: Key | `mutex:${string}`): string {
  return `${storeName}/${key}`;
}

/** Thrown by a decision that needs more records. The shell locks and reads them, and decides again. */
export class Unread {
  readonly keys: readonly Key[];

  constructor(keys: readonly Key[]) {
    this.keys = keys;
  }
}
