import { stringify } from 'csv-stringify/sync';
import type { MoneyMovement } from '../../rules/money/movement.ts';
import { majorUnits } from '../../values/money.ts';
import type { MonthlyTotal } from './summary.ts';

const ROWS_PER_CHUNK = 200;

/** Kept apart from text, whose leading minus must be escaped where an amount's must not. */
interface Amount {
  readonly decimal: string;
}

function amountIn(currency: string, minorUnits: number | null): Amount | null {
  return minorUnits === null ? null : { decimal: majorUnits(minorUnits, currency) };
}

const COLUMNS: Record<string, (movement: MoneyMovement) => string | Amount | null> = {
  date: ({ at }) => at.slice(0, 10),
  time_utc: ({ at }) => at.slice(11, 19),
  type: ({ type }) => type,
  booking: ({ booking }) => booking,
  currency: ({ currency }) => currency,
  amount: ({ currency, amount }) => amountIn(currency, amount),
  tax: ({ currency, tax }) => amountIn(currency, tax),
  fee: ({ currency, fee }) => amountIn(currency, fee),
  earnings: ({ currency, earnings }) => amountIn(currency, earnings),
  credit_used: ({ currency, creditUsed }) => amountIn(currency, creditUsed),
  dispute_fee: ({ disputeFee }) => disputeFee && amountIn(disputeFee.currency, disputeFee.amount),
  dispute_fee_currency: ({ disputeFee }) => disputeFee?.currency ?? null,
  provider: ({ provider }) => provider,
  transaction_id: ({ transactionId }) => transactionId,
  adjustment_id: ({ adjustmentId }) => adjustmentId,
  invoice_number: ({ invoiceNumber }) => invoiceNumber,
  order_id: ({ orderId }) => orderId,
  order_kind: ({ orderKind }) => orderKind,
  subscription_id: ({ subscriptionId }) => subscriptionId,
  account: ({ account }) => account,
  payout_currency: ({ payout }) => payout?.currency ?? null,
  payout_amount: ({ payout }) => payout && amountIn(payout.currency, payout.amount),
  payout_tax: ({ payout }) => payout && amountIn(payout.currency, payout.tax),
  payout_fee: ({ payout }) => payout && amountIn(payout.currency, payout.fee),
  payout_earnings: ({ payout }) => payout && amountIn(payout.currency, payout.earnings),
  product_id: ({ products }) => products.map(({ id }) => id).join(' + '),
  product_name: ({ products }) => products.flatMap(({ name }) => name ?? []).join(' + '),
  discount: ({ currency, discount }) => amountIn(currency, discount),
  discount_code: ({ discountCode }) => discountCode,
  country: ({ country }) => country,
  unknown: ({ unknown }) => unknown.join(' '),
};

const SUMMARY_COLUMNS: Record<string, (total: MonthlyTotal) => string | Amount | null> = {
  month: ({ month }) => month,
  currency: ({ currency }) => currency,
  rows: ({ rows }) => String(rows),
  amount: ({ currency, amount }) => amountIn(currency, amount),
  tax: ({ currency, tax }) => amountIn(currency, tax),
  fee: ({ currency, fee }) => amountIn(currency, fee),
  earnings: ({ currency, earnings }) => amountIn(currency, earnings),
  credit_used: ({ currency, creditUsed }) => amountIn(currency, creditUsed),
  dispute_fee: ({ currency, disputeFee }) => amountIn(currency, disputeFee),
  payout_earnings: ({ currency, payoutEarnings }) => amountIn(currency, payoutEarnings),
  incomplete_rows: ({ incompleteRows }) => String(incompleteRows),
  rows_without_payout: ({ rowsWithoutPayout }) => String(rowsWithoutPayout),
};

function csvOf(rows: unknown[][]): string {
  return stringify(rows, {
    escape_formulas: true,
    // Some spreadsheets split cells at a semicolon or tab, and rows at a lone carriage return.
    quoted_match: /[;\t\r\n]/,
    cast: { object: ({ decimal }) => ({ value: String(decimal), escape_formulas: false }) },
  });
}

/** CSV text with a header, in chunks. It reads no further ahead than one chunk. */
export async function* movementsCsv(movements: AsyncIterable<MoneyMovement>): AsyncGenerator<string> {
  const cells = Object.values(COLUMNS);
  const rows: unknown[][] = [Object.keys(COLUMNS)];
  for await (const movement of movements) {
    if (rows.push(cells.map((cell) => cell(movement))) >= ROWS_PER_CHUNK) yield csvOf(rows.splice(0));
  }
  if (rows.length > 0) yield csvOf(rows);
}

export function monthlyTotalsCsv(totals: readonly MonthlyTotal[]): string {
  const cells = Object.values(SUMMARY_COLUMNS);
  return csvOf([Object.keys(SUMMARY_COLUMNS), ...totals.map((total) => cells.map((cell) => cell(total)))]);
}
