import { compareInstants } from '@paddlock/domain/ports';
import { share } from '../money.ts';
import type { Account } from './account.ts';
import { giveCredit, partOf, remainderOf } from './adjustments.ts';
import { subtotalOf } from './pricing.ts';
import type { Adjustment, Item, Line, Subscription, Transaction } from './records.ts';

interface Settled {
  readonly credits: Adjustment[];
  /** What is left to bill. */
  readonly items: Item[];
}

/**
 * Turns each item with a negative quantity into a credit on the payment that bought its time.
 * One that no payment bought, as after an import, stays on the bill as a negative line.
 */
export function creditUnusedTime(
  account: Account,
  subscription: Subscription,
  owed: readonly Item[],
): Settled {
  const settled: Settled = { credits: [], items: [] };
  for (const item of owed) {
    const bought = item.quantity < 0 ? purchaseOf(account, subscription, item) : undefined;
    if (bought === undefined) settled.items.push(item);
    else settled.credits.push(...creditFor(account, bought, item));
  }
  return settled;
}

interface Purchase {
  readonly transaction: Transaction;
  readonly line: Line;
}

function purchaseOf(
  account: Account,
  { id }: Subscription,
  { price, quantity, proration }: Item,
): Purchase | undefined {
  for (const transaction of account.transactionsOf(id).reverse()) {
    const { status, period, lines } = transaction;
    if (status !== 'completed' || period === null || proration === undefined) continue;
    if (compareInstants(period.endsAt, proration.period.startsAt) <= 0) continue;
    const credited = account
      .adjustmentsOf(transaction.id)
      .flatMap(({ action, status, items }) => (action === 'credit' && status === 'approved' ? items : []))
      .flatMap(({ type, lineId }) => (type === 'proration' ? [lineId] : []));
    const line = lines.find(
      (each) => each.price.id === price.id && each.quantity === -quantity && !credited.includes(each.id),
    );
    if (line) return { transaction, line };
  }
  return undefined;
}

function creditFor(account: Account, { transaction, line }: Purchase, item: Item): Adjustment[] {
  const { currency, taxRate } = transaction;
  const listed = subtotalOf({ ...item, quantity: line.quantity }, currency, taxRate);
  const subtotal =
    transaction.discountId === null ? listed : listed - share(listed, line.discount, line.subtotal);
  const left = remainderOf(account, transaction, 'credit').lines.find(({ lineId }) => lineId === line.id);
  if (left === undefined || left.total === 0 || subtotal === 0) return [];
  const part = partOf(left, Math.min(left.total, subtotal + Math.round(subtotal * taxRate)));
  const parts = [{ ...part, type: 'proration' as const, proration: item.proration }];
  return [giveCredit(account, transaction, parts, { type: 'partial', reason: 'subscription_update' })];
}
