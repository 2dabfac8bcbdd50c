import { z } from 'zod';
import type { Core } from '../../core.ts';
import type { Entitlement } from '../../model/shapes/entitlement.ts';
import { entitlementsOf } from '../../rules/access/entitlements.ts';
import { accountInput, instantInput, parseInput } from '../../values/input.ts';
import { allRows } from '../../values/page.ts';
import { instantAt } from '../../values/time.ts';

export const entitlementQueryInput = z.strictObject({
  at: instantInput.optional().describe('Judge the books, as they stand, by this time. Default: now'),
});

export interface EntitlementOperations {
  /** One row for each product that the account has ever had. It takes no lock and never calls Paddle. */
  entitlements(account: string, query?: z.input<typeof entitlementQueryInput>): Promise<Entitlement[]>;
}

export function entitlementOperations(core: Core): EntitlementOperations {
  return {
    async entitlements(given, query = {}) {
      const account = parseInput(accountInput, given, 'account');
      const { at = instantAt(core.clock.now()) } = parseInput(entitlementQueryInput, query);
      // In this order: a grant gives way to its subscription in one commit, and must not slip between the reads.
      const grants = await core.withStore(({ orders }) => orders.grants(account));
      const held = await core.withStore(({ subscriptions }) =>
        allRows((page) => subscriptions.list({ ...page, account })),
      );
      return entitlementsOf(grants, held, at, core.access);
    },
  };
}
