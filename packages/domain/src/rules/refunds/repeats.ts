import type { LedgerEntry } from '../../model/ledger-entry.ts';
import type { OrderRecord } from '../../model/order.ts';
import { PaddlockError } from '../../values/errors.ts';
import { refundId } from '../../values/ids.ts';
import { sum } from '../../values/lists.ts';
import { adjustmentsOf } from './adjustments.ts';
import type { RefundWish } from './ledger.ts';
import { taggedEntryId } from './refund-tag.ts';

/** The entry of the refund that this request already has. A request for another refund is a conflict. */
export function repeatedEntry(order: OrderRecord, wish: RefundWish): LedgerEntry | undefined {
  const id = refundId(order.id, wish.requestId);
  const entry = order.ledger.find((each) => each.id === id) ?? recoverEntry(order, id, wish);
  if (entry === undefined) return undefined;
  const { amount, transactionId = entry.transactionId } = wish;
  if (
    transactionId === entry.transactionId &&
    (amount === undefined ? !entry.partial : amount === entry.amount)
  )
    return entry;
  throw new PaddlockError(
    'conflict',
    `This request id already belongs to refund ${id}, of the amount ${entry.amount} from ${entry.transactionId}`,
  );
}

/** Enters again a request that a restore has lost, and that Paddle holds with its tag. */
function recoverEntry(order: OrderRecord, id: string, wish: RefundWish): LedgerEntry | undefined {
  for (const { transactionId, snapshot, adjustments } of order.payments) {
    const refunds = adjustmentsOf(adjustments, ['refund']);
    const made = refunds.find((refund) => taggedEntryId(refund) === id);
    if (made === undefined || snapshot === null) continue;
    const { full, lines, createdAt } = made;
    const upToIt = refunds.slice(0, refunds.indexOf(made) + 1);
    const entry: LedgerEntry = {
      id,
      requestId: wish.requestId,
      sender: '',
      transactionId,
      // The whole amount is asked for as "all that is left", which Paddle may have found to be less.
      amount: full && wish.amount === snapshot.grandTotal ? wish.amount : made.amount,
      full,
      partial: !full && sum(upToIt, ({ amount }) => amount) < snapshot.grandTotal,
      lines,
      reason: wish.reason,
      requestedAt: createdAt,
      state: 'sent',
      adjustmentId: made.id,
      failure: null,
      matchesByAmount: false,
      lookUps: 0,
      nextLookUpMs: 0,
      confirmByMs: 0,
      overdue: false,
    };
    order.ledger = [...order.ledger, entry];
    return entry;
  }
  return undefined;
}
