import type { Line } from '../../model/fact.ts';
import type { LedgerEntry } from '../../model/ledger-entry.ts';
import type { OrderRecord, Payment } from '../../model/order.ts';
import type { PaymentGateway } from '../../ports/provider.ts';
import { PaddlockError } from '../../values/errors.ts';
import { refundId } from '../../values/ids.ts';
import { replacing } from '../../values/lists.ts';
import { formatMoney } from '../../values/money.ts';
import { SECOND_MS } from '../../values/time.ts';
import type { Books } from '../books.ts';
import { checkRoomForPartialRefund } from '../orders/limits.ts';
import { isRecorded } from '../orders/payments.ts';
import { type PaidPayment, standingOf } from '../orders/standing.ts';
import { inPaymentCurrency } from './adjustments.ts';
import { leftAfter, reservesAmount } from './left-to-refund.ts';
import { bestKnown, refundRows, statusOf } from './matching.ts';
import { remainingLines, spread, totalOf } from './spread.ts';
import { hasRefundOfUnknownSize } from './stand-ins.ts';

export const FIRST_LOOK_UP_MS = 5 * SECOND_MS;

export interface RefundWish {
  readonly requestId: string;
  readonly sender: string;
  readonly amount?: number | undefined;
  readonly transactionId?: string | undefined;
  readonly reason: string;
}

/** Writes the `sending` entry that reserves the amount. Only then may the provider be called. */
export function reserveRefund(
  books: Books,
  order: OrderRecord,
  wish: RefundWish,
  gatewayOf: (provider: string) => PaymentGateway,
): LedgerEntry {
  const paid = refundablePayment(order, wish.transactionId);
  const { payment, snapshot } = paid;
  const rows = refundRows(order, payment).filter((row) => reservesAmount(statusOf(row)));
  const taken = rows.map(bestKnown);
  const left = leftAfter(taken, snapshot.grandTotal);
  if (left <= 0) throw new PaddlockError('conflict', `Nothing is left to refund of ${payment.transactionId}`);

  if (wish.amount === undefined && hasRefundOfUnknownSize(payment)) {
    throw new PaddlockError(
      'conflict',
      `Part of ${payment.transactionId} was refunded before the books began, so what is left is unknown. Look it up at Paddle, and give the amount`,
    );
  }

  const amount = wish.amount ?? left;
  // "All that is left" means the same to the provider only when no other refund is undecided.
  const full =
    amount === snapshot.grandTotal ||
    (wish.amount === undefined && rows.every((row) => statusOf(row) === 'approved'));
  const lines = remainingLines(
    snapshot.lines,
    taken.flatMap((refund) => refund.lines),
  );
  const most = full || snapshot.lines.length === 0 ? left : Math.min(left, totalOf(lines));
  if (amount > most) {
    throw new PaddlockError(
      'conflict',
      `Cannot refund ${formatMoney(amount, snapshot.currency)}: only ${formatMoney(most, snapshot.currency)} (amount ${most}) is left of ${payment.transactionId}`,
    );
  }

  const gateway = gatewayOf(snapshot.provider);
  if (amount < left) checkRoomForPartialRefund(order);
  const entry: LedgerEntry = {
    id: refundId(order.id, wish.requestId),
    requestId: wish.requestId,
    sender: wish.sender,
    transactionId: payment.transactionId,
    amount,
    full,
    partial: amount < left,
    lines: full || lines.length === 0 ? [] : spread(amount, sparingCredited(lines, payment, amount)),
    reason: wish.reason,
    requestedAt: books.now,
    state: 'sending',
    adjustmentId: null,
    failure: null,
    matchesByAmount: !gateway.identifiesRefunds,
    lookUps: 0,
    nextLookUpMs: books.nowMs + FIRST_LOOK_UP_MS,
    confirmByMs: books.nowMs + gateway.refundConfirmationMs,
    overdue: false,
  };
  order.ledger = [...order.ledger, entry];
  return entry;
}

/** A credit is no cash, but Paddle may refuse to refund the part of a line that it has credited. */
function sparingCredited(lines: Line[], payment: Payment, amount: number): Line[] {
  const credited = inPaymentCurrency(payment)
    .filter(({ action, status }) => action === 'credit' && (status === 'approved' || status === 'pending'))
    .flatMap((credit) => credit.lines);
  const uncredited = remainingLines(lines, credited);
  return totalOf(uncredited) >= amount ? uncredited : lines;
}

function refundablePayment(order: OrderRecord, transactionId: string | undefined): PaidPayment {
  const { payments, settling } = standingOf(order);
  const paid =
    transactionId === undefined
      ? settling
      : payments.find(({ payment }) => payment.transactionId === transactionId);
  if (!paid) {
    const missing = transactionId === undefined ? 'payment' : `payment ${JSON.stringify(transactionId)}`;
    throw new PaddlockError('conflict', `Order ${order.id} has no ${missing} to refund`);
  }
  const id = paid.payment.transactionId;
  if (isRecorded(paid.snapshot)) {
    throw new PaddlockError(
      'conflict',
      `Only your imported records tell of ${id}. Run \`paddlock import\` for Paddle's figures, or refund it in Paddle's dashboard`,
    );
  }
  if (!paid.snapshot.completed) {
    throw new PaddlockError(
      'conflict',
      `Paddle has not completed ${id} yet, so it cannot be refunded; try again later`,
    );
  }
  if (paid.disputed) {
    throw new PaddlockError('conflict', `${id} is disputed: the buyer already has the money back`);
  }
  return paid;
}

export function changeEntry(order: OrderRecord, entryId: string, change: Partial<LedgerEntry>): void {
  const entry = order.ledger.find(({ id }) => id === entryId);
  if (entry) order.ledger = replacing(order.ledger, entry, { ...entry, ...change });
}
