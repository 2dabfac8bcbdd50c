import { formatMoney } from '@paddlock/domain';
import { decimalsOf } from '@paddlock/domain/ports';
import { Mistake } from './actions/action.ts';

const LONGEST_TEXT = 40;
/** Digits in groups of three (or of two, as in India), parted by one kind of mark. */
const GROUPED = /^[1-9]\d{0,2}([., '’])(?:\d{2,3}\1)*\d{3}$/;

/** Reads `12.5`, `12,50`, `$1,234.50` or `1 234,50 USD` into minor units. It never guesses or rounds. */
export function parseTypedAmount(typed: string, currency: string): number {
  const decimals = decimalsOf(currency);
  const unreadable = new Mistake(
    `Type an amount in ${currency}, such as ${decimals === 0 ? '1500' : '12.50'}`,
  );
  if (typed.length > LONGEST_TEXT) throw unreadable;

  const text = withoutCurrency(typed.normalize('NFKC'), currency);
  if (decimals > 0 && /^[1-9]\d{0,2}[.,]\d{3}$/.test(text)) {
    throw new Mistake(
      `${text} could mean thousands or decimals. Type ${text.replace(/[.,]/, '')}, or use two decimals`,
    );
  }
  const [, whole = text, point, fraction = ''] =
    (GROUPED.test(text) ? null : /^(.*)([.,])(\d*)$/.exec(text)) ?? [];
  const isWhole = /^\d*$/.test(whole) || (GROUPED.test(whole) && !whole.includes(point ?? '\0'));
  if (!isWhole || whole + fraction === '') throw unreadable;
  if (/[1-9]/.test(fraction.slice(decimals))) {
    throw new Mistake(
      `The smallest amount in ${currency} is ${formatMoney(1, currency)}, so ${text} has too many decimals`,
    );
  }
  const amount = Number(whole.replace(/\D/g, '') + fraction.slice(0, decimals).padEnd(decimals, '0'));
  if (!Number.isSafeInteger(amount)) throw unreadable;
  if (amount === 0) throw new Mistake('Type an amount above zero');
  return amount;
}

/** Another currency's sign stays, and so is refused. */
function withoutCurrency(typed: string, currency: string): string {
  let text = typed.toUpperCase();
  for (const currencyDisplay of ['code', 'symbol', 'narrowSymbol'] as const) {
    const parts = new Intl.NumberFormat('en', { style: 'currency', currency, currencyDisplay }).formatToParts(
      0,
    );
    const sign = (parts.find(({ type }) => type === 'currency')?.value ?? '').toUpperCase();
    text = text.trim();
    if (text.startsWith(sign)) text = text.slice(sign.length);
    else if (text.endsWith(sign)) text = text.slice(0, -sign.length);
  }
  return text.trim();
}
