import { Refusal, requireWhole } from '../refusal.ts';
import type { Account } from './account.ts';
import type { Transaction } from './records.ts';
import {
  type CheckoutOptions,
  draft,
  fallPastDue,
  firstPeriodOf,
  makeReady,
  subscribe,
} from './transactions.ts';

export interface InvoiceOptions extends CheckoutOptions {
  /** The days allowed for payment. Default 30. */
  readonly termsDays?: number;
}

/** The subscription starts when the invoice is billed, long before any money comes. */
export function issueInvoice(account: Account, options: InvoiceOptions): Transaction {
  const termsDays = requireWhole('termsDays', options.termsDays ?? 30, 1);
  const ready = makeReady(account, draft(account, 'api', options, termsDays));
  const billedAt = account.world.time.next();
  const billed = account.saveTransaction(
    { ...ready, status: 'billed', billedAt, period: firstPeriodOf(ready, billedAt) },
    'billed',
  );
  const subscriptionId = subscribe(account, billed, billedAt)?.id ?? null;
  return numberInvoice(account, { ...billed, subscriptionId });
}

/** Paddle numbers an invoice just after it bills it. */
export function numberInvoice(account: Account, billed: Transaction): Transaction {
  return account.saveTransaction({ ...billed, invoiceNumber: account.nextInvoiceNumber() }, 'updated');
}

export function isOpenInvoice({ termsDays, status }: Transaction): boolean {
  return termsDays !== null && (status === 'billed' || status === 'past_due');
}

export function markOverdue(account: Account, invoice: Transaction): Transaction {
  if (invoice.termsDays === null || invoice.status !== 'billed') {
    throw new Refusal('bad_request', `Transaction ${invoice.id} is no billed invoice`);
  }
  return fallPastDue(account, invoice);
}
