import { z } from 'zod';
import type { Entitlement } from '../../model/shapes/entitlement.ts';
import { entitlementsOf } from '../../rules/access/entitlements.ts';
import { accountId } from '../../values/ids.ts';
import { accountInput, instantInput, parseInput } from '../../values/input.ts';
import { instantAt } from '../../values/time.ts';
import type { Needs } from '../shared/needs.ts';
import { sharedReads } from './shared-reads.ts';

export const entitlementQueryInput = z.strictObject({
  at: instantInput.optional().describe('Judge the books, as they stand, by this time. Default: now'),
});

export interface EntitlementOperations {
  /** One row for each product that the account has ever had. It takes no lock and never calls Paddle. */
  entitlements(account: string, query?: z.input<typeof entitlementQueryInput>): Promise<Entitlement[]>;
}

export function entitlementOperations({
  database,
  settings,
  clock,
}: Needs<'database' | 'settings' | 'clock'>): EntitlementOperations {
  const readAccounts = sharedReads((ids) => database.use(({ accounts }) => accounts.get(ids)));
  return {
    async entitlements(given, query = {}) {
      const account = parseInput(accountInput, given, 'account');
      const { at = instantAt(clock.now()) } = parseInput(entitlementQueryInput, query);
      const id = accountId(account);
      const record = (await readAccounts(id)).get(id);
      return record === undefined ? [] : entitlementsOf(record, at, settings);
    },
  };
}
