import { afterCycle } from '../../cycles.ts';
import { feeOn, share } from '../money.ts';
import { Refusal } from '../refusal.ts';
import type { Account } from './account.ts';
import { chooseItems, type ItemChoice } from './catalogue.ts';
import { bill, type Terms } from './pricing.ts';
import type { Item, PaymentAttempt, Subscription, Transaction } from './records.ts';

export interface Buyer extends Terms {
  /** Default: a new customer. */
  readonly customerId?: string | undefined;
  readonly customData?: object | null | undefined;
}

export interface CheckoutOptions extends Buyer {
  readonly items: readonly ItemChoice[];
  /** Default: the first price's. */
  readonly currency?: string | undefined;
}

type Heading = Pick<
  Transaction,
  'origin' | 'status' | 'customerId' | 'subscriptionId' | 'customData' | 'currency' | 'period'
>;

export function createTransaction(
  account: Account,
  heading: Heading,
  items: readonly Item[],
  terms: Terms,
): Transaction {
  const id = account.world.ids.billing('txn');
  const createdAt = account.world.time.next();
  return account.saveTransaction(
    {
      id,
      ...heading,
      ...bill(account, heading, items, terms),
      fee: null,
      attempts: [],
      invoiceNumber: null,
      createdAt,
      updatedAt: createdAt,
      billedAt: heading.status === 'billed' ? createdAt : null,
      paidAt: null,
    },
    'created',
  );
}

export function draft(account: Account, origin: 'web' | 'api', options: CheckoutOptions): Transaction {
  const items = chooseItems(account, options.items);
  const heading: Heading = {
    origin,
    status: 'draft',
    customerId: options.customerId ?? null,
    subscriptionId: null,
    customData: options.customData ? { ...options.customData } : null,
    currency: options.currency ?? items[0].price.currency,
    period: null,
  };
  return createTransaction(account, heading, items, options);
}

/** The buyer gives their details, which can change the tax. */
export function makeReady(account: Account, transaction: Transaction, buyer: Buyer = {}): Transaction {
  if (transaction.status !== 'draft') return transaction;
  const {
    taxRate = transaction.taxRate,
    discount = transaction.discount,
    credit = transaction.credit,
  } = buyer;
  const ready: Transaction = {
    ...transaction,
    ...bill(account, transaction, transaction.lines, { taxRate, discount, credit }),
    status: 'ready',
    customerId: buyer.customerId ?? transaction.customerId ?? account.world.ids.billing('ctm'),
    customData: buyer.customData ? { ...buyer.customData } : transaction.customData,
  };
  return account.saveTransaction(ready, 'ready');
}

function requireUnpaid({ id, status }: Transaction): void {
  if (status === 'paid' || status === 'completed' || status === 'canceled') {
    throw new Refusal('transaction_immutable', `Transaction ${id} is already ${status}`);
  }
}

function withAttempt({ world }: Account, transaction: Transaction, captured: boolean): PaymentAttempt[] {
  const attempt = {
    id: world.ids.uuid(),
    methodId: world.ids.billing('paymtd'),
    captured,
    at: world.time.next(),
  };
  return [attempt, ...transaction.attempts];
}

export function decline(account: Account, transaction: Transaction): Transaction {
  requireUnpaid(transaction);
  const ready = makeReady(account, transaction);
  return account.saveTransaction(
    { ...ready, attempts: withAttempt(account, ready, false) },
    'payment_failed',
  );
}

export function cancelTransaction(account: Account, transaction: Transaction): Transaction {
  requireUnpaid(transaction);
  return account.saveTransaction({ ...transaction, status: 'canceled' }, 'canceled');
}

export function capture(account: Account, transaction: Transaction, buyer?: Buyer): Transaction {
  requireUnpaid(transaction);
  const ready = makeReady(account, transaction, buyer);
  // Paddle leaves the card alone when credit covers a subscription's bill.
  const needsCard = ready.grandTotal > 0 || ready.status === 'ready';
  const attempts = needsCard ? withAttempt(account, ready, true) : ready.attempts;
  const paidAt = (needsCard ? attempts[0]?.at : undefined) ?? account.world.time.next();
  const paid = account.saveTransaction(
    { ...ready, status: 'paid', attempts, paidAt, billedAt: ready.billedAt ?? paidAt },
    'paid',
  );
  const subscription = account.subscriptions.find(paid.subscriptionId ?? '');
  if (subscription?.unpaidTransactionId === paid.id) {
    account.saveSubscription(
      { ...subscription, status: 'active', unpaidTransactionId: null },
      'updated',
      'activated',
    );
  }
  return paid;
}

export function complete(account: Account, paid: Transaction): Transaction {
  if (paid.status !== 'paid') {
    throw new Refusal(
      'transaction_invalid_status_change',
      `Transaction ${paid.id} is ${paid.status}, not paid`,
    );
  }
  const started = paid.subscriptionId === null ? subscribe(account, paid) : null;
  const processed = account.saveTransaction(
    {
      ...paid,
      ...(started && { subscriptionId: started.id, period: started.period }),
      fee: feeOn(paid.grandTotal, share(paid.tax, paid.grandTotal, paid.total)),
      invoiceNumber: `418-${10_000 + ++account.invoiceCount}`,
    },
    'updated',
  );
  return account.saveTransaction({ ...processed, status: 'completed' }, 'completed');
}

function subscribe(account: Account, paid: Transaction): Subscription | null {
  const items = paid.lines
    .filter(({ price }) => price.cycle !== null)
    .map(({ price, quantity }) => ({ price, quantity }));
  const { cycle, trialDays } = items[0]?.price ?? {};
  if (!cycle || paid.paidAt === null || paid.customerId === null) return null;
  const startsAt = paid.paidAt;
  const period = {
    startsAt,
    endsAt: afterCycle(startsAt, trialDays ? { interval: 'day', frequency: trialDays } : cycle),
  };
  const subscription = newSubscription(account, {
    status: trialDays ? 'trialing' : 'active',
    customerId: paid.customerId,
    customData: paid.customData,
    currency: paid.currency,
    taxRate: paid.taxRate,
    items,
    cycle,
    period,
  });
  return account.saveSubscription(
    { ...subscription, firstTransactionId: paid.id },
    'created',
    trialDays ? 'trialing' : 'activated',
  );
}

export function newSubscription(
  { world }: Account,
  terms: Pick<
    Subscription,
    'status' | 'customerId' | 'customData' | 'currency' | 'taxRate' | 'items' | 'cycle' | 'period'
  >,
): Subscription {
  const createdAt = world.time.next();
  const onTrial = terms.status === 'trialing';
  return {
    id: world.ids.billing('sub'),
    ...terms,
    deferred: [],
    trial: onTrial ? terms.period : null,
    scheduledChange: null,
    firstTransactionId: null,
    unpaidTransactionId: null,
    importedFrom: null,
    createdAt,
    updatedAt: createdAt,
    firstBilledAt: onTrial ? null : terms.period.startsAt,
    pausedAt: null,
    canceledAt: null,
  };
}
