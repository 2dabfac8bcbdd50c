import { expect } from 'vitest';
import type { Shop } from '../support/shop.ts';

/** Each of the account's rows as `reason quantity`. */
export async function accessOf({ paddlock }: Pick<Shop, 'paddlock'>, account: string, query = {}) {
  return (await paddlock.entitlements(account, query))
    .map(({ reason, quantity }) => `${reason} ${quantity}`)
    .sort();
}

export async function expectCleanAudit({ paddlock }: Pick<Shop, 'paddlock'>) {
  expect((await paddlock.audit()).findings).toEqual([]);
}

export async function noticesOf({ paddlock }: Shop, subject) {
  return (await paddlock.listNotices({ ...subject, limit: 1000 })).data;
}
