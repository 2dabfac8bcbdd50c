import type { z } from 'zod';
import { emailKeyOf } from '../../model/customer.ts';
import { emailKey } from '../../model/keys.ts';
import { ownerInput } from '../../model/owner-input.ts';
import type { Account } from '../../model/shapes/account.ts';
import { hadTrial } from '../../rules/accounts/trials.ts';
import { type Heir, passVouch, vouch } from '../../rules/customers/claims.ts';
import { PaddlockError } from '../../values/errors.ts';
import { accountId } from '../../values/ids.ts';
import { accountInput, actionInput, emailInput, parseInput } from '../../values/input.ts';
import type { Needs } from '../shared/needs.ts';
import { tendCustomer } from './due-customers.ts';
import { customersOfAccount } from './read-customers.ts';

export const claimInput = actionInput.extend({
  email: emailInput.describe("You have verified that it is the account's"),
});

export interface CustomerOperations {
  /** Who has paid for the account's sales. An account that Paddlock has never heard of has nobody. */
  getAccount(account: string): Promise<Account>;
  /**
   * Gives the account the sales to this email that name no account, past and future. Repeating it is harmless.
   * Throws `conflict` when another account has claimed the email.
   */
  claimSales(account: string, input: z.input<typeof claimInput>): Promise<Account>;
}

export function customerOperations(needs: Needs<'database' | 'engine'>): CustomerOperations {
  async function getAccount(given: string): Promise<Account> {
    const account = parseInput(accountInput, given, 'account');
    return needs.database.use(async (store) => {
      const [record] = await store.accounts.get([accountId(account)]);
      const customers = await customersOfAccount(store, account);
      return { account, customers, hadTrial: hadTrial(record) };
    });
  }

  return {
    getAccount,

    async claimSales(given, input) {
      const account = parseInput(ownerInput, given, 'account');
      const { email, ...by } = parseInput(claimInput, input);
      const claim = { emailKey: emailKeyOf(email), account, ...by };
      const customerKeys = await needs.engine.change({
        keys: [emailKey(claim.emailKey)],
        decide(books) {
          const record = vouch(books, claim);
          // The message is logged, so it names neither the email nor an account.
          if (record.claim?.account !== account)
            throw new PaddlockError('conflict', 'Another account has already claimed this email');
          return record;
        },
        answer: (record) => record.customerKeys,
      });
      await finishMoving(needs, customerKeys);
      return getAccount(account);
    },
  };
}

/** Gives `to` the emails that `from` has claimed, and so their later sales. */
export async function passClaims(needs: Needs<'database' | 'engine'>, from: string, to: Heir): Promise<void> {
  const emails = await needs.database.use((store) => store.emails.find('account', [from]));
  for (const { id, customerKeys } of emails) {
    await needs.engine.change({ keys: [emailKey(id)], decide: (books) => passVouch(books, id, from, to) });
    await finishMoving(needs, customerKeys);
  }
}

/** Deferred work would do it too, but the caller is about to look at the account. */
async function finishMoving(
  needs: Needs<'database' | 'engine'>,
  customerKeys: readonly string[],
): Promise<void> {
  for (const customer of await needs.database.use(({ customers }) => customers.get(customerKeys))) {
    if (customer.dueAtMs !== null) await tendCustomer(needs, customer);
  }
}
