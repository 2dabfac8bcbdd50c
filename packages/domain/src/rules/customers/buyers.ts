// A sale that names no account learns its owner from its customer. It rewrites the customer's record as it
// does so. A claim rewrites that record too, so whichever of the two commits second has seen the other.

import { recordAction } from '../../model/action.ts';
import { type Buyer, type CustomerRecord, predatesErasure, type SaleKey } from '../../model/customer.ts';
import type { OrderRecord } from '../../model/order.ts';
import { pseudonymOfSale } from '../../model/pseudonym.ts';
import {
  boughtAtOf,
  customerOfOrder,
  customerOfSubscription,
  leadPaymentOf,
  type SaleRecord,
  saleIn,
} from '../../model/sale-terms.ts';
import type { SubscriptionRecord } from '../../model/subscription.ts';
import { isEqual, keepIfEqual } from '../../values/lists.ts';
import type { Books } from '../books.ts';
import { accountAt, claimAt, ownersOverTime } from './owners.ts';
import { recordCustomer } from './record-customer.ts';

/** Nearly every buyer has fewer, and a reseller's record must not grow with its orders. */
const MOST_SALES_LISTED = 20;

/** What an unowned sale says of who bought it. */
interface Purchase extends Omit<Buyer, 'account'> {
  readonly provider: string | null;
  readonly customerId: string | null;
  readonly account: string;
}

/** An order with a checkout, or one that waits for it, never reads its customer. */
export function findBuyerOfOrder(books: Books, order: OrderRecord): void {
  const hasOwner =
    order.attemptId !== null || order.assignedAccount !== null || order.recordedOwner !== undefined;
  const payment = hasOwner ? null : leadPaymentOf(order);
  const sale = payment && saleIn(payment);
  if (!payment || !sale?.unowned || (sale.kind !== 'purchase' && payment.subscriptionId !== null)) {
    order.buyer = null;
    return;
  }
  const customerKey = customerOfOrder(order);
  if (customerKey === null) return;
  const { provider, customerId, account } = sale;
  const boughtAt = boughtAtOf(payment) ?? sale.createdAt;
  const purchase = { customerKey, boughtAt, provider, customerId, account };
  if (!enlist(books, { kind: 'orders', id: order.id }, order, purchase) || customerId !== null) return;
  // A buyer with no id has their email as the account, so an old sale must not bring an erased one back.
  const customer = books.customers.get(customerKey);
  if (customer.erasedAtMs !== null && Date.parse(boughtAt) < customer.erasedAtMs) {
    order.assignedAccount = pseudonymOfSale(order.id);
    order.buyer = null;
    return;
  }
  // Version 0.1 kept no customers, so that email is all that is known of one.
  if (customer.email !== null) return;
  const { revision } = sale;
  recordCustomer(books, {
    type: 'customer',
    provider,
    customerId,
    email: account,
    at: boughtAt,
    createdAt: boughtAt,
    revision,
  });
  followCustomer(books, order, customer);
}

export function findBuyerOfSubscription(books: Books, subscription: SubscriptionRecord): void {
  const { id, provider, assignedAccount, inheritance, origin, recordedOwner, fields } = subscription;
  const owner = assignedAccount ?? inheritance?.account ?? origin?.account ?? recordedOwner?.account ?? null;
  if (owner !== null || !fields.unowned?.value || fields.account === undefined) {
    subscription.buyer = null;
    return;
  }
  const customerKey = customerOfSubscription(subscription);
  if (customerKey === null) return;
  enlist(books, { kind: 'subscriptions', id }, subscription, {
    customerKey,
    boughtAt: fields.startedAt?.value ?? null,
    provider,
    customerId: fields.customerId?.value ?? null,
    account: fields.account.value,
  });
}

/** Returns false, having read nothing, when the sale already follows this customer. */
function enlist(books: Books, key: SaleKey, sale: SaleRecord, purchase: Purchase): boolean {
  const { customerKey, boughtAt, provider, customerId, account } = purchase;
  if (sale.buyer?.customerKey === customerKey && sale.buyer.boughtAt === boughtAt) return false;
  const customer = books.customers.get(customerKey);
  customer.provider = provider;
  customer.customerId = customerId;
  customer.keepsBareId ||= provider === 'classic' && account === customerId;
  if (!customer.unownedSales.some(({ id }) => id === key.id)) {
    customer.unownedSales = [...customer.unownedSales, key].slice(-MOST_SALES_LISTED);
    customer.unownedCount += 1;
  }
  sale.buyer = { customerKey, boughtAt, account: sale.buyer?.account ?? null };
  followCustomer(books, sale, customer);
  return true;
}

/** Brings an unowned sale up to date with the claims on its customer. */
export function followCustomer(books: Books, sale: SaleRecord, customer: CustomerRecord): void {
  const { buyer } = sale;
  if (buyer?.customerKey !== customer.id) return;
  // An erasure has removed the emails that this sale's owner was worked out from, so the owner stays as it
  // is.
  if (buyer.account !== null && predatesErasure(buyer.boughtAt ?? sale.createdAt, customer)) return;
  const claim = claimAt(customer, buyer.boughtAt);
  const account = accountAt(customer, buyer.boughtAt);
  if (claim && account !== buyer.account)
    recordAction(sale, books.now, 'claimed by email', claim, { from: sale.account, to: claim.account });
  sale.buyer = keepIfEqual(buyer, { ...buyer, account });
}

/** Moves the sales of each customer whose claims or emails this decision has changed. */
export function followCustomers(books: Books): void {
  for (const customer of books.customers.touched) {
    if (customer.unownedCount === 0) continue;
    if (isEqual(ownersOverTime(books.customers.before(customer)), ownersOverTime(customer))) continue;
    for (const kind of ['orders', 'subscriptions'] as const) {
      const ids = customer.unownedSales.filter((key) => key.kind === kind).map(({ id }) => id);
      for (const sale of books[kind].getAll(ids)) followCustomer(books, sale, customer);
    }
    customer.ownersVersion += 1;
    if (customer.unownedCount > customer.unownedSales.length) customer.dueAtMs = books.nowMs;
  }
}
