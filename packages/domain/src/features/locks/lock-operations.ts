import { z } from 'zod';
import { keyText, lockName, orderKey } from '../../model/keys.ts';
import type { LockHolder } from '../../ports/lock-provider.ts';
import { idInput, parseInput } from '../../values/input.ts';
import { DAY_MS } from '../../values/time.ts';
import type { Needs } from '../shared/needs.ts';
import { createLease, type HeldLease, type Lease, resumeLease } from './lease.ts';
import { createMutex, type Mutex } from './mutex.ts';
import { Turns } from './turns.ts';
import { Waiters } from './waiters.ts';

const nameInput = z.string().min(1);
const mutexInput = z.strictObject({ waitMs: z.number().min(0).max(DAY_MS).optional() });
const leaseInput = z.strictObject({
  ttlMs: z
    .int()
    .min(1)
    .max(366 * DAY_MS),
});

export interface LockOperations {
  /** `waitMs` is 15 s by default, and 0 does not wait. */
  mutex(name: string, options?: z.input<typeof mutexInput>): Mutex;
  /** The lock that Paddlock itself takes: while you have it, nothing changes the order, your own calls included. */
  orderMutex(orderId: string, options?: z.input<typeof mutexInput>): Mutex;
  lease(name: string, options: z.input<typeof leaseInput>): Lease;
  /** For your own long work on an order. It does not hold up Paddlock. */
  orderLease(orderId: string, options: z.input<typeof leaseInput>): Lease;
  resumeLease(key: string): HeldLease;
}

const orderResource = (id: unknown): string => keyText(orderKey(parseInput(idInput, id, 'orderId')));

export function lockOperations(
  needs: Needs<'database' | 'settings' | 'clock' | 'locks' | 'closing'>,
): LockOperations {
  const { storeName, lockWaitMs } = needs.settings;
  const openHolder = async (): Promise<LockHolder> => {
    await needs.database.ready();
    return needs.locks.open();
  };
  const { clock } = needs;
  const parts = { openHolder, waiters: new Waiters(), turns: new Turns(clock), clock };
  const mutex = (resource: string, options: unknown = {}): Mutex =>
    createMutex(
      parts,
      lockName(storeName, resource),
      parseInput(mutexInput, options, 'options').waitMs ?? lockWaitMs,
    );
  const lease = (name: string, options: unknown = {}): Lease =>
    createLease(needs, name, parseInput(leaseInput, options, 'options').ttlMs);

  return {
    mutex: (name, options) => mutex(`mutex:${parseInput(nameInput, name, 'name')}`, options),
    orderMutex: (id, options) => mutex(orderResource(id), options),
    lease: (name, options) => lease(`host:${parseInput(nameInput, name, 'name')}`, options),
    orderLease: (id, options) => lease(orderResource(id), options),
    resumeLease: (key) => resumeLease(needs.database, key),
  };
}
