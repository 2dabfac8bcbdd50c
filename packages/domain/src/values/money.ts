// Paddle's list. `Intl` knows how cash is rounded, which differs for the forint and others.
const WITHOUT_DECIMALS = new Set(['CLP', 'JPY', 'KRW', 'VND']);

/** How many digits of an amount in minor units come after the point. */
export function decimalsOf(currency: string): number {
  return WITHOUT_DECIMALS.has(currency) ? 0 : 2;
}

/** For people: 4900 USD is `$49.00`, and 1500 JPY is `¥1,500`. */
export function formatMoney(amount: number, currency: string): string {
  // A renewal entered by hand has no currency until Paddle reports it.
  if (!/^[A-Z]{3}$/.test(currency)) return `${amount} ${currency}`.trim();
  const digits = decimalsOf(currency);
  return new Intl.NumberFormat('en', {
    style: 'currency',
    currency,
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  }).format(`${amount}e-${digits}` as `${number}`);
}

/** Moves the decimal point in the text, so that no amount passes through a fraction. */
export function majorUnits(amount: number, currency: string): string {
  const decimals = decimalsOf(currency);
  if (decimals === 0) return String(amount);
  const digits = String(Math.abs(amount)).padStart(decimals + 1, '0');
  return `${amount < 0 ? '-' : ''}${digits.slice(0, -decimals)}.${digits.slice(-decimals)}`;
}

/** ISO 4217's code for "none". */
export const NO_CURRENCY = 'XXX';
