import type { Account } from '../billing/account.ts';
import { addPrice } from '../billing/catalogue.ts';
import { customerFor } from '../billing/customers.ts';
import type { Subscription } from '../billing/records.ts';
import { newSubscription } from '../billing/transactions.ts';
import { Refusal } from '../refusal.ts';
import type { ClassicSubscription } from './records.ts';
import { midnightOf } from './values.ts';

export interface ImportOptions {
  /** The Billing price that it continues on. Default: a new one with the plan's terms. */
  readonly priceId?: string;
  /** `import_meta.external_id`. Default: the Classic subscription's id. */
  readonly externalId?: string;
}

/** Makes no transaction, and leaves the Classic subscription for a story to cancel. */
export function importIntoBilling(
  account: Account,
  classic: ClassicSubscription,
  options: ImportOptions = {},
): Subscription {
  const { id, status, currency, cycle, taxRate, quantity, email, customerName, userId, passthrough } =
    classic;
  if (status === 'deleted' || status === 'past_due')
    throw new Refusal(147, `Subscription ${id} is ${status}`);
  const price = options.priceId
    ? account.prices.get(options.priceId)
    : addPrice(account, { amount: classic.unitAmount, currency, ...cycle });
  const subscription = newSubscription(account, {
    status,
    customerId: customerFor(account, { email, customerName }, userId).id,
    customData: passthrough === '' ? null : { classic_passthrough: passthrough },
    currency,
    taxRate,
    items: [{ price, quantity }],
    cycle: price.cycle ?? cycle,
    period: { startsAt: midnightOf(classic.periodStartDate), endsAt: midnightOf(classic.nextBillDate) },
  });
  const pausedAt = status === 'paused' && classic.pause ? midnightOf(classic.pause.from) : null;
  return account.saveSubscription(
    { ...subscription, pausedAt, importedFrom: options.externalId ?? id },
    'imported',
  );
}
