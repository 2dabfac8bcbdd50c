import type { Instant } from '@paddlock/domain';
import type { Period } from '@paddlock/domain/ports';
import { afterCycle } from '../../cycles.ts';
import { feeOn } from '../money.ts';
import { Refusal } from '../refusal.ts';
import type { Account } from './account.ts';
import { chooseItems, type ItemChoice } from './catalogue.ts';
import { COUNTRIES, type Country } from './countries.ts';
import { customerFor, type Identity } from './customers.ts';
import { codeOf } from './discounts.ts';
import { bill, type Terms } from './pricing.ts';
import type { Card, Item, PaymentAttempt, Subscription, Transaction } from './records.ts';

export interface Buyer extends Terms, Identity {
  readonly customData?: object | null | undefined;
  /** Sets the tax, where there is no `taxRate`. */
  readonly country?: Country | undefined;
  /** Default: the subscription's, or else a Visa that ends in 4242. */
  readonly card?: Card | undefined;
}

const GOOD_CARD: Card = { brand: 'visa', last4: '4242' };
const BAD_CARD: Card = { brand: 'visa', last4: '0002' };

export interface CheckoutOptions extends Buyer {
  readonly items: readonly ItemChoice[];
  /** Default: the first price's. */
  readonly currency?: string | undefined;
  /** The page that opens the checkout. Default: the default payment link. */
  readonly paymentLink?: string | undefined;
}

type Heading = Pick<
  Transaction,
  'origin' | 'status' | 'customerId' | 'subscriptionId' | 'customData' | 'currency' | 'period' | 'termsDays'
>;

export function createTransaction(
  account: Account,
  heading: Heading,
  items: readonly Item[],
  terms: Terms & Pick<CheckoutOptions, 'paymentLink'>,
): Transaction {
  const id = account.world.ids.billing('txn');
  const createdAt = account.world.time.next();
  const link = heading.termsDays === null ? (terms.paymentLink ?? account.world.defaultPaymentLink) : null;
  return account.saveTransaction(
    {
      id,
      ...heading,
      ...bill(account, heading, items, terms),
      fee: null,
      attempts: [],
      invoiceNumber: null,
      checkoutUrl: link && `${link}?_ptxn=${id}`,
      createdAt,
      updatedAt: createdAt,
      billedAt: heading.status === 'billed' ? createdAt : null,
      paidAt: null,
    },
    'created',
  );
}

export function draft(
  account: Account,
  origin: 'web' | 'api',
  options: CheckoutOptions,
  termsDays: number | null = null,
): Transaction {
  const items = chooseItems(account, options.items);
  const heading: Heading = {
    origin,
    status: 'draft',
    customerId: (options.customerId ?? options.email) ? customerFor(account, options).id : null,
    subscriptionId: null,
    customData: options.customData ? { ...options.customData } : null,
    currency: options.currency ?? items[0].price.currency,
    period: null,
    termsDays,
  };
  return createTransaction(account, heading, items, options);
}

/** The buyer gives their details, which can change the tax. */
export function makeReady(account: Account, transaction: Transaction, buyer: Buyer = {}): Transaction {
  if (transaction.status !== 'draft') return transaction;
  const customerId = buyer.customerId ?? transaction.customerId ?? undefined;
  const ready: Transaction = {
    ...transaction,
    ...bill(account, transaction, transaction.lines, termsOf(account, transaction, buyer)),
    status: 'ready',
    customerId: customerFor(account, { ...buyer, customerId }).id,
    customData: buyer.customData ? { ...buyer.customData } : transaction.customData,
  };
  return account.saveTransaction(ready, 'ready');
}

/** What the buyer gave, over what the transaction has. */
function termsOf(account: Account, transaction: Transaction, buyer: Buyer): Terms {
  const {
    taxRate = buyer.country ? COUNTRIES[buyer.country].taxRate : transaction.taxRate,
    discount = transaction.discountId === null ? transaction.discount : 0,
    discountCode = codeOf(account, transaction),
    credit = transaction.credit,
  } = buyer;
  return { taxRate, discount, discountCode, credit };
}

/** The buyer changes the seats, the price, the coupon or the country before paying. */
export function reviseCheckout(
  account: Account,
  transaction: Transaction,
  change: Partial<CheckoutOptions>,
): Transaction {
  requireUnpaid(transaction);
  const { id, origin, subscriptionId } = transaction;
  if (subscriptionId !== null || (change.items && origin !== 'web'))
    throw new Refusal('transaction_immutable', `The buyer cannot change what transaction ${id} is for`);
  const items = change.items ? chooseItems(account, change.items) : transaction.lines;
  const priced = { ...transaction, currency: change.currency ?? transaction.currency };
  const customerId = change.email ? customerFor(account, change).id : transaction.customerId;
  return account.saveTransaction(
    { ...priced, ...bill(account, priced, items, termsOf(account, transaction, change)), customerId },
    'updated',
  );
}

export function requireUnpaid({ id, status }: Transaction): void {
  if (status === 'paid' || status === 'completed' || status === 'canceled') {
    throw new Refusal('transaction_immutable', `Transaction ${id} is already ${status}`);
  }
}

function withAttempt(
  { world }: Account,
  transaction: Transaction,
  captured: boolean,
  card: Card,
): PaymentAttempt[] {
  const attempt = {
    id: world.ids.uuid(),
    methodId: world.ids.billing('paymtd'),
    captured,
    card,
    at: world.time.next(),
  };
  return [attempt, ...transaction.attempts];
}

export function decline(account: Account, transaction: Transaction, buyer?: Buyer): Transaction {
  requireUnpaid(transaction);
  const ready = makeReady(account, transaction, buyer);
  return account.saveTransaction(
    { ...ready, attempts: withAttempt(account, ready, false, buyer?.card ?? BAD_CARD) },
    'payment_failed',
  );
}

export function cancelTransaction(account: Account, transaction: Transaction): Transaction {
  requireUnpaid(transaction);
  if (transaction.subscriptionId !== null && transaction.termsDays === null) {
    account.addCredit(transaction, transaction.credit);
  }
  const canceled = account.saveTransaction({ ...transaction, status: 'canceled' }, 'canceled');
  clearDebt(account, canceled);
  return canceled;
}

/** The transaction, and its subscription if that is running, become past due. */
export function fallPastDue(account: Account, transaction: Transaction): Transaction {
  const unpaid = account.saveTransaction({ ...transaction, status: 'past_due' }, 'past_due');
  const subscription = account.subscriptions.find(unpaid.subscriptionId ?? '');
  if (subscription?.status === 'active' || subscription?.status === 'trialing') {
    account.saveSubscription(
      { ...subscription, status: 'past_due', unpaidTransactionId: unpaid.id },
      'updated',
      'past_due',
    );
  }
  return unpaid;
}

/** A subscription runs again once none of its transactions is past due. */
function clearDebt(account: Account, { id, subscriptionId }: Transaction): void {
  const subscription = account.subscriptions.find(subscriptionId ?? '');
  if (subscription?.unpaidTransactionId !== id) return;
  const next = account.transactionsOf(subscription.id).find(({ status }) => status === 'past_due');
  if (next) account.subscriptions.put({ ...subscription, unpaidTransactionId: next.id });
  else
    account.saveSubscription(
      { ...subscription, status: 'active', unpaidTransactionId: null },
      'updated',
      'activated',
    );
}

export function isCardless(items: readonly Item[]): boolean {
  return items.every(({ price }) => price.cardless && price.trialDays !== null);
}

export function capture(account: Account, transaction: Transaction, buyer?: Buyer): Transaction {
  requireUnpaid(transaction);
  const ready = makeReady(account, transaction, buyer);
  // Paddle leaves the card alone when credit covers a subscription's bill.
  const needsCard = ready.grandTotal > 0 || (ready.status === 'ready' && !isCardless(ready.lines));
  const card = buyer?.card ?? account.cards.get(ready.subscriptionId ?? '') ?? GOOD_CARD;
  const attempts = needsCard ? withAttempt(account, ready, true, card) : ready.attempts;
  const paidAt = (needsCard ? attempts[0]?.at : undefined) ?? account.world.time.next();
  const paid = account.saveTransaction(
    { ...ready, status: 'paid', attempts, paidAt, billedAt: ready.billedAt ?? paidAt },
    'paid',
  );
  clearDebt(account, paid);
  return paid;
}

export function complete(account: Account, paid: Transaction): Transaction {
  if (paid.status !== 'paid') {
    throw new Refusal(
      'transaction_invalid_status_change',
      `Transaction ${paid.id} is ${paid.status}, not paid`,
    );
  }
  const started = paid.subscriptionId === null ? subscribe(account, paid, paid.paidAt) : null;
  const processed = account.saveTransaction(
    {
      ...paid,
      ...(started && { subscriptionId: started.id, period: started.period }),
      // Paddle takes its fee on the whole price, even where credit paid for it.
      fee: feeOn(paid.total, paid.tax),
      invoiceNumber: paid.invoiceNumber ?? account.nextInvoiceNumber(),
    },
    'updated',
  );
  const completed = account.saveTransaction({ ...processed, status: 'completed' }, 'completed');
  keepCard(account, completed);
  return completed;
}

/** The card that paid is charged from then on. */
function keepCard(account: Account, { subscriptionId, origin, attempts: [attempt] }: Transaction): void {
  const subscription = account.subscriptions.find(subscriptionId ?? '');
  if (subscription === undefined) return;
  if (attempt?.captured) account.cards.set(subscription.id, attempt.card);
  if (subscription.awaitsCard && origin === 'subscription_payment_method_change')
    account.saveSubscription({ ...subscription, awaitsCard: false }, 'updated');
}

/** The trial, or else one billing cycle. Null when nothing in the transaction recurs. */
export function firstPeriodOf({ lines }: Transaction, startsAt: Instant): Period | null {
  const { cycle, trialDays } = lines.find(({ price }) => price.cycle !== null)?.price ?? {};
  if (!cycle) return null;
  return {
    startsAt,
    endsAt: afterCycle(startsAt, trialDays ? { interval: 'day', frequency: trialDays } : cycle),
  };
}

export function subscribe(
  account: Account,
  first: Transaction,
  startsAt: Instant | null,
): Subscription | null {
  const items = first.lines
    .filter(({ price }) => price.cycle !== null)
    .map(({ price, quantity }) => ({ price, quantity }));
  const { cycle, trialDays } = items[0]?.price ?? {};
  const period = startsAt && firstPeriodOf(first, startsAt);
  const { customerId, customData, currency, taxRate, termsDays } = first;
  if (!cycle || !period || customerId === null) return null;
  const status = trialDays ? 'trialing' : 'active';
  const discountLasts = trialDays || account.discounts.find(first.discountId ?? '')?.recur;
  return account.saveSubscription(
    {
      ...newSubscription(account, {
        status,
        customerId,
        customData,
        currency,
        taxRate,
        items,
        cycle,
        period,
      }),
      discountId: discountLasts ? first.discountId : null,
      termsDays,
      awaitsCard: termsDays === null && isCardless(first.lines),
      firstTransactionId: first.id,
    },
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
    discountId: null,
    deferred: [],
    trial: onTrial ? terms.period : null,
    scheduledChange: null,
    termsDays: null,
    awaitsCard: false,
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
