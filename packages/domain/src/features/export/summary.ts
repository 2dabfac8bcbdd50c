import type { MoneyMovement } from '../../rules/money/movement.ts';
import { compareText } from '../../values/time.ts';

const SUMMED = ['amount', 'tax', 'fee', 'earnings', 'creditUsed'] as const;

/** Sums of the figures that are known. A figure that no row knows is null. */
export interface MonthlyTotal extends Readonly<Record<(typeof SUMMED)[number], number | null>> {
  /** Such as `2027-01`, in UTC. */
  readonly month: string;
  readonly currency: string;
  /** The movements in this currency. Payouts and dispute fees in it may belong to others. */
  readonly rows: number;
  /** How many of those rows lack their amount, tax, fee or earnings, which makes that sum too small. */
  readonly incompleteRows: number;
  /** How many of those rows are in no `payoutEarnings`. */
  readonly rowsWithoutPayout: number;
  readonly disputeFee: number | null;
  /** Earnings that are paid out in this currency, whatever the currency of the sale. */
  readonly payoutEarnings: number | null;
}

type RunningTotal = { -readonly [Name in keyof MonthlyTotal]: MonthlyTotal[Name] };

/** Totals by month and currency, in that order. */
export async function monthlyTotals(movements: AsyncIterable<MoneyMovement>): Promise<MonthlyTotal[]> {
  const totals = new Map<string, RunningTotal>();
  for await (const movement of movements) {
    const month = movement.at.slice(0, 7);
    const totalOf = (currency: string): RunningTotal => {
      const total = totals.get(month + currency) ?? blankTotal(month, currency);
      totals.set(month + currency, total);
      return total;
    };
    const add = (
      currency: string,
      name: (typeof SUMMED)[number] | 'disputeFee' | 'payoutEarnings',
      figure: number | null,
    ): void => {
      if (figure !== null) totalOf(currency)[name] = (totalOf(currency)[name] ?? 0) + figure;
    };
    const { currency, amount, tax, fee, earnings, disputeFee, payout } = movement;
    totalOf(currency).rows += 1;
    if ([amount, tax, fee, earnings].includes(null)) totalOf(currency).incompleteRows += 1;
    if ((payout?.earnings ?? null) === null) totalOf(currency).rowsWithoutPayout += 1;
    for (const name of SUMMED) add(currency, name, movement[name]);
    if (disputeFee) add(disputeFee.currency, 'disputeFee', disputeFee.amount);
    if (payout) add(payout.currency, 'payoutEarnings', payout.earnings);
  }
  return [...totals].sort(([a], [b]) => compareText(a, b)).map(([, total]) => total);
}

function blankTotal(month: string, currency: string): RunningTotal {
  const sums = { amount: null, tax: null, fee: null, earnings: null, creditUsed: null };
  return {
    month,
    currency,
    rows: 0,
    incompleteRows: 0,
    rowsWithoutPayout: 0,
    ...sums,
    disputeFee: null,
    payoutEarnings: null,
  };
}
