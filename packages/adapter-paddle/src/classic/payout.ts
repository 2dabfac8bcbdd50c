import type { Payout } from '@paddlock/domain/ports';
import { currency, textOrNull } from '../values.ts';
import { DECIMAL, minorUnits } from './money.ts';
import type { Alert } from './values.ts';

/** The alert's figures in the currency of the seller's balance. One that cannot be read is unknown. */
export function payoutIn(
  { fields }: Alert,
  [amount, tax, fee, earnings]: readonly [amount: string, tax?: string, fee?: string, earnings?: string],
): { payout?: Payout } {
  const code = textOrNull(currency, fields.balance_currency);
  if (code === null) return {};
  const figure = (name = ''): number | null => {
    const text = fields[name] ?? '';
    return DECIMAL.test(text) ? minorUnits(text, code) : null;
  };
  return {
    payout: {
      currency: code,
      amount: figure(amount),
      tax: figure(tax),
      fee: figure(fee),
      earnings: figure(earnings),
    },
  };
}
