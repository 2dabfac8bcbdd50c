import { apportion, share, sum } from '../money.ts';
import { type FieldError, Refusal, requireWhole } from '../refusal.ts';
import type { Account } from './account.ts';
import { isOpenInvoice } from './invoices.ts';
import type { Adjustment, AdjustmentItem, Transaction } from './records.ts';
import { capture, complete } from './transactions.ts';

interface Retention {
  /** The part of the adjustment's fee that Paddle keeps. Default 0. */
  readonly retainedFee?: number | 'all' | undefined;
}

export interface RefundOptions extends Retention {
  /** Refunds only the line of this price. */
  readonly priceId?: string;
  /** Tax included. Default: all that is left. */
  readonly amount?: number;
  readonly taxOnly?: boolean;
  readonly reason?: string;
  /** Stops before Paddle's decision, for `approve` or `reject`. */
  readonly pending?: boolean;
}

export interface DisputeOptions extends Retention {
  /** Default: all that was collected. */
  readonly amount?: number;
  /** Default 2000. */
  readonly fee?: number;
}

export interface AdjustmentRequest {
  readonly action: 'refund' | 'credit';
  readonly reason: string;
  readonly taxExcluded: boolean;
  /** Null asks for all that is left. */
  readonly items: readonly { lineId: string; type: 'full' | 'partial'; amount: number }[] | null;
}

type Part = Omit<AdjustmentItem, 'id'>;

interface Remainder {
  readonly total: number;
  readonly lines: Part[];
}

/** What is left of a transaction and of each line after some adjustments. */
function remainderAfter(
  transaction: Transaction,
  adjustments: readonly Adjustment[],
  whole = transaction.grandTotal,
): Remainder {
  const taken = adjustments.flatMap(({ items }) => items);
  const lines = transaction.lines.map(({ id, total, tax }): Part => {
    const own = taken.filter(({ lineId }) => lineId === id);
    return {
      lineId: id,
      type: own.length === 0 ? 'full' : 'partial',
      total: Math.max(0, total - sum(own, (item) => item.total)),
      tax: Math.max(0, tax - sum(own, (item) => item.tax)),
    };
  });
  return { total: whole - sum(taken, (item) => item.total), lines };
}

/** Refunds are limited by the cash that came. Credits are limited by the price, less what was refunded. */
export function remainderOf(
  account: Account,
  transaction: Transaction,
  action: 'refund' | 'credit',
): Remainder {
  const standing = account
    .adjustmentsOf(transaction.id)
    .filter((other) => other.action === action || other.action === 'refund')
    .filter(({ status }) => status === 'approved' || status === 'pending_approval');
  if (action === 'refund') return remainderAfter(transaction, standing);
  const left = remainderAfter(transaction, standing, transaction.total);
  return isOpenInvoice(transaction) ? { ...left, total: transaction.grandTotal } : left;
}

export function partOf(line: Part, total: number): Part {
  return total === line.total
    ? line
    : { ...line, type: 'partial', total, tax: share(line.tax, total, line.total) };
}

function requireLeft(amount: number, left: Remainder): void {
  if (amount > left.total || left.total === 0) {
    throw new Refusal(
      'adjustment_total_amount_above_remaining_allowed',
      `Only ${left.total} is left to adjust`,
    );
  }
}

function spread(left: Remainder, amount = left.total): Part[] {
  requireLeft(amount, left);
  const totals = apportion(
    requireWhole('amount', amount, 1),
    left.lines.map((line) => line.total),
  );
  return left.lines.map((line, index) => partOf(line, totals[index] ?? 0)).filter((part) => part.total > 0);
}

function onlyLineOf(priceId: string, { id, lines }: Transaction, left: Remainder): Remainder {
  const lineId = lines.find(({ price, quantity }) => price.id === priceId && quantity > 0)?.id;
  const line = left.lines.find((part) => part.lineId === lineId);
  if (line === undefined) {
    throw new Refusal('adjustment_transaction_item_invalid', `Transaction ${id} has no line for ${priceId}`);
  }
  return { total: Math.min(line.total, left.total), lines: [line] };
}

function requireCompleted({ id, status }: Transaction): void {
  if (status !== 'completed') {
    throw new Refusal(
      'adjustment_transaction_invalid_status_for_refund',
      `Transaction ${id} is ${status}, not completed`,
    );
  }
}

function createAdjustment(
  account: Account,
  transaction: Transaction,
  parts: readonly Part[],
  fields: Pick<Adjustment, 'action' | 'type' | 'reason'> &
    Retention & { readonly chargebackFee?: number | null },
): Adjustment {
  const { ids, time } = account.world;
  const total = sum(parts, (part) => part.total);
  const createdAt = time.next();
  const fee = parts[0]?.type === 'tax' ? 0 : share(transaction.fee ?? 0, total, transaction.total);
  const { retainedFee = 0 } = fields;
  return account.saveAdjustment(
    {
      id: ids.billing('adj'),
      chargebackFee: null,
      ...fields,
      status: fields.action === 'refund' ? 'pending_approval' : 'approved',
      transactionId: transaction.id,
      subscriptionId: transaction.subscriptionId,
      customerId: transaction.customerId,
      currency: transaction.currency,
      items: parts.map((part) => ({ ...part, id: ids.billing('adjitm') })),
      total,
      tax: sum(parts, (part) => part.tax),
      fee,
      retainedFee: retainedFee === 'all' ? fee : Math.min(requireWhole('retainedFee', retainedFee, 0), fee),
      toBalance: fields.action.startsWith('credit') ? transaction.paidAt !== null : null,
      createdAt,
      updatedAt: createdAt,
    },
    'created',
  );
}

export function decide(account: Account, refund: Adjustment, status: 'approved' | 'rejected'): Adjustment {
  if (refund.status !== 'pending_approval')
    throw new Refusal('bad_request', `Adjustment ${refund.id} is already ${refund.status}`);
  return account.saveAdjustment({ ...refund, status }, 'updated');
}

export function refundInDashboard(
  account: Account,
  transaction: Transaction,
  options: RefundOptions = {},
): Adjustment {
  requireCompleted(transaction);
  const { amount, taxOnly, priceId, retainedFee, reason = 'Requested by the customer' } = options;
  const allLeft = remainderOf(account, transaction, 'refund');
  const left = priceId === undefined ? allLeft : onlyLineOf(priceId, transaction, allLeft);
  const parts = taxOnly
    ? left.lines.filter(({ tax }) => tax > 0).map((line): Part => ({ ...line, type: 'tax', total: line.tax }))
    : spread(left, amount);
  if (parts.length === 0)
    throw new Refusal(
      'adjustment_amount_cannot_be_zero',
      `Transaction ${transaction.id} has no tax to refund`,
    );
  requireLeft(
    sum(parts, (part) => part.total),
    left,
  );
  const type = amount === undefined && !taxOnly && priceId === undefined ? 'full' : 'partial';
  const refund = createAdjustment(account, transaction, parts, {
    action: 'refund',
    type,
    reason,
    retainedFee,
  });
  return options.pending ? refund : decide(account, refund, 'approved');
}

export function credit(
  account: Account,
  transaction: Transaction,
  { amount }: { readonly amount?: number } = {},
): Adjustment {
  if (!isOpenInvoice(transaction)) requireCompleted(transaction);
  const parts = spread(remainderOf(account, transaction, 'credit'), amount);
  const type = amount === undefined ? 'full' : 'partial';
  return giveCredit(account, transaction, parts, { type, reason: 'Goodwill' });
}

/** It lowers what an open invoice asks for, and otherwise goes to the customer's balance. */
export function giveCredit(
  account: Account,
  transaction: Transaction,
  parts: readonly Part[],
  fields: Pick<Adjustment, 'type' | 'reason'>,
): Adjustment {
  const given = createAdjustment(account, transaction, parts, { action: 'credit', ...fields });
  if (given.toBalance) {
    account.addCredit(transaction, given.total);
    return given;
  }
  const lowered = account.saveTransaction(
    {
      ...transaction,
      credit: transaction.credit + given.total,
      grandTotal: transaction.grandTotal - given.total,
    },
    'updated',
  );
  if (lowered.grandTotal === 0) complete(account, capture(account, lowered));
  return given;
}

export function dispute(
  account: Account,
  transaction: Transaction,
  action: 'chargeback' | 'chargeback_warning',
  { amount, fee = 2000, retainedFee }: DisputeOptions = {},
): Adjustment {
  requireCompleted(transaction);
  const parts = spread(remainderAfter(transaction, []), amount);
  const type = amount === undefined ? 'full' : 'partial';
  return createAdjustment(account, transaction, parts, {
    action,
    type,
    retainedFee,
    reason: 'Disputed by the cardholder',
    chargebackFee: fee,
  });
}

export function reverse(
  account: Account,
  original: Adjustment,
  { announceOriginal = true, reason = 'Reversed' } = {},
): Adjustment {
  const { id, action, status, type, chargebackFee, retainedFee } = original;
  if (
    (action !== 'credit' && action !== 'chargeback' && action !== 'chargeback_warning') ||
    status !== 'approved' ||
    original.toBalance === false
  ) {
    throw new Refusal('bad_request', `Adjustment ${id} (${action}, ${status}) cannot be reversed`);
  }
  const transaction = account.transactions.get(original.transactionId);
  const reversal = createAdjustment(account, transaction, original.items, {
    action: `${action}_reverse`,
    type,
    reason,
    chargebackFee,
    retainedFee,
  });
  if (action === 'credit') account.addCredit(original, -original.total);
  account.saveAdjustment({ ...original, status: 'reversed' }, ...(announceOriginal ? ['updated'] : []));
  return reversal;
}

/** `POST /adjustments`, with Paddle's checks. */
export function requestAdjustment(
  account: Account,
  transaction: Transaction,
  request: AdjustmentRequest,
): Adjustment {
  const { action, reason, items } = request;
  if (action === 'refund') requireCompleted(transaction);
  else if (!isOpenInvoice(transaction)) {
    throw new Refusal(
      'adjustment_invalid_credit_action',
      'Only a billed or past due invoice can be credited',
    );
  }
  if (account.adjustmentsOf(transaction.id).some(({ status }) => status === 'pending_approval')) {
    throw new Refusal(
      'adjustment_pending_refund_request',
      `Transaction ${transaction.id} has a refund that awaits approval`,
    );
  }
  const left = remainderOf(account, transaction, action);
  const parts =
    items === null
      ? spread(left)
      : requestedParts(left, items, request.taxExcluded ? 1 + transaction.taxRate : 1);
  requireLeft(
    sum(parts, (part) => part.total),
    left,
  );
  const type = items === null ? 'full' : 'partial';
  if (action === 'credit') return giveCredit(account, transaction, parts, { type, reason });
  const refund = createAdjustment(account, transaction, parts, { action, type, reason });
  if (account.world.autoApproveRefunds) decide(account, refund, 'approved');
  return refund;
}

function requestedParts(
  left: Remainder,
  items: NonNullable<AdjustmentRequest['items']>,
  taxFactor: number,
): Part[] {
  const errors: FieldError[] = [];
  const unnamed = new Map(left.lines.map((line) => [line.lineId, line]));
  const parts = items.flatMap(({ lineId, type, amount }, index) => {
    const refuse = (message: string): Part[] => {
      errors.push({ field: `items[${index}]`, message });
      return [];
    };
    const line = unnamed.get(lineId);
    unnamed.delete(lineId);
    if (line === undefined) return refuse(`${lineId} is repeated, or is no line item of this transaction`);
    if (line.total === 0) return refuse('adjustment_transaction_item_has_already_been_fully_adjusted');
    const total = type === 'full' ? line.total : Math.round(amount * taxFactor);
    if (total === 0) return refuse('adjustment_amount_cannot_be_zero');
    if (total > line.total) return refuse('adjustment_amount_above_remaining_allowed');
    return [{ ...partOf(line, total), type }];
  });
  if (errors.length > 0)
    throw new Refusal('adjustment_transaction_item_invalid', 'Some items cannot be adjusted', 400, errors);
  return parts;
}
