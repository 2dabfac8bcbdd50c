import { z } from 'zod';
import type { AccountRecord } from '../../model/account.ts';
import type { Plans } from '../../model/plans.ts';
import type { Access } from '../../model/shapes/access.ts';
import type { Entitlement } from '../../model/shapes/entitlement.ts';
import { entitlementsOf } from '../../rules/access/entitlements.ts';
import { planAccessOf } from '../../rules/access/plan-access.ts';
import { accountId } from '../../values/ids.ts';
import { accountInput, instantInput, parseInput } from '../../values/input.ts';
import { byId } from '../../values/lists.ts';
import { type Instant, instantAt } from '../../values/time.ts';
import type { Needs } from '../shared/needs.ts';
import { sharedReads } from './shared-reads.ts';

export const entitlementQueryInput = z.strictObject({
  at: instantInput.optional().describe('Judge the books, as they stand, by this time. Default: now'),
});

export interface EntitlementOperations<Defined extends Plans = Plans> {
  /** The account's plan, features, limits and seats. It is one read, takes no lock and never calls Paddle. */
  access(account: string, query?: z.input<typeof entitlementQueryInput>): Promise<Access<Defined>>;
  /** One row for each product that the account has ever had. It takes no lock and never calls Paddle. */
  entitlements(account: string, query?: z.input<typeof entitlementQueryInput>): Promise<Entitlement[]>;
}

export function entitlementOperations({
  database,
  settings,
  clock,
}: Needs<'database' | 'settings' | 'clock'>): EntitlementOperations {
  const readAccounts = sharedReads(async (ids) => {
    const records = byId(await database.use(({ accounts }) => accounts.get(ids)));
    return { records, now: instantAt(clock.now()) };
  });

  async function judge<Answer>(
    account: string,
    query: unknown,
    answer: (record: AccountRecord | undefined, at: Instant) => Answer,
  ): Promise<Answer> {
    const id = accountId(parseInput(accountInput, account, 'account'));
    const at = query === undefined ? undefined : parseInput(entitlementQueryInput, query).at;
    const { records, now } = await readAccounts(id);
    return answer(records.get(id), at ?? now);
  }

  return {
    access: (account, query) =>
      judge(account, query, (record, at) => planAccessOf(record, at, settings, settings.plans)),
    entitlements: (account, query) =>
      judge(account, query, (record, at) => (record ? entitlementsOf(record, at, settings) : [])),
  };
}
