import { quantityInput } from '../../values/input.ts';
import { decimalsOf } from '../../values/money.ts';
import { BadCell, quoted } from './problems.ts';

const PLAIN = /^(\d+)(?:[.,](\d+))?(?:e([+-]?\d\d?))?$/i;
const GROUPED = /^([1-9]\d{0,2}([,. '’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;

/** The number times 10 to the power of `decimals`, by each way of reading its marks that leaves it whole. */
function readingsOf(text: string, decimals: number): number[] {
  const spellings: string[] = [];
  const plain = PLAIN.exec(text);
  if (plain) spellings.push(`${plain[1]}.${plain[2] ?? 0}e${Number(plain[3] ?? 0) + decimals}`);
  const grouped = GROUPED.exec(text);
  if (grouped) spellings.push(`${grouped[1]?.replace(/\D/g, '')}.${grouped[3] ?? 0}e${decimals}`);
  return spellings.map(Number).filter(Number.isSafeInteger);
}

export function readQuantity(cell: string): number | BadCell {
  const [quantity, other] = readingsOf(cell, 0);
  if (other !== undefined) return ambiguous(cell);
  return (
    quantityInput.safeParse(quantity).data ?? new BadCell(`${quoted(cell)} is not a whole number above 0`)
  );
}

/** The cell is in major units, as in `49.90`, `1.249,50 €` or `$1,249.50`. The result is in minor units. */
export function readTotal(cell: string, currency: string): number | BadCell {
  const text = cell
    .toUpperCase()
    .replace(currency, '')
    .replace(/^([A-Z]{0,2}\p{Sc})|\p{Sc}$/u, '')
    .trim();
  const decimals = decimalsOf(currency);
  const [total, other] = readingsOf(text, decimals);
  // 1.234 may as well be an amount that was never rounded.
  if (other !== undefined || (decimals > 0 && /^[1-9]\d{0,2}\.\d{3}$/.test(text))) return ambiguous(cell);
  const example = decimals === 0 ? '1500' : '49.90';
  return total ?? new BadCell(`${quoted(cell)} is not an amount in ${currency}, such as ${example}`);
}

function ambiguous(cell: string): BadCell {
  return new BadCell(
    `${quoted(cell)} is ambiguous: its mark could be for thousands or for decimals. Write it with no thousands mark and at most two decimals`,
  );
}
