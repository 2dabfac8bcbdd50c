import type { FakePaddle } from '@paddlock/adapter-paddle/testing';
import type { Paddlock } from '@paddlock/domain';
import type { Sale } from '../histories/sale.ts';
import { same } from './books.ts';

/** Each account lists the Billing customers who paid for its sales, with the email that Paddle has now. */
export async function checkCustomers(
  paddlock: Paddlock,
  sales: readonly Sale[],
  { billing }: FakePaddle,
): Promise<void> {
  for (const { provider, foreign, account, paymentIds } of sales) {
    if (provider !== 'billing' || foreign || paymentIds.length === 0) continue;
    const { status, customerId } = billing.transactions.get(paymentIds[0]);
    if (status !== 'completed') continue;
    const { customers } = await paddlock.getAccount(account);
    same(
      `email of ${customerId} on ${account}`,
      customers.find(({ id }) => id === customerId)?.email,
      billing.customers.get(customerId).email,
    );
  }
}
