import { decimalsOf } from '@paddlock/domain/ports';

/** In major units, with or without commas between thousands. */
export const DECIMAL = /^-?(\d{1,13}|[1-9]\d{0,2}(,\d{3}){1,3})(\.\d{1,18})?$/;

/** Takes text that matches `DECIMAL`. It moves digits, and rounds a half away from zero. */
export function minorUnits(decimal: string, currency: string): number {
  const decimals = decimalsOf(currency);
  const [whole = '', fraction = ''] = decimal.replace(/[-,]/g, '').split('.');
  const digits = fraction.padEnd(decimals + 1, '0');
  const size = Number(whole + digits.slice(0, decimals)) + (digits.charAt(decimals) >= '5' ? 1 : 0);
  return decimal.startsWith('-') ? 0 - size : size;
}

export function fitsMinorUnits(decimal: string, currency: string): boolean {
  const [, fraction = ''] = decimal.split('.');
  return /^0*$/.test(fraction.slice(decimalsOf(currency)));
}
