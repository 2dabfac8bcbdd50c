import type { Price } from './records.ts';

/** Where the fake knows the tax. Anywhere else there is none. */
export const COUNTRIES = {
  US: { currency: 'USD', taxRate: 0 },
  GB: { currency: 'GBP', taxRate: 0.2 },
  DE: { currency: 'EUR', taxRate: 0.19 },
  FR: { currency: 'EUR', taxRate: 0.2 },
  JP: { currency: 'JPY', taxRate: 0.1 },
  AU: { currency: 'AUD', taxRate: 0.1 },
} as const;

/** Some of the codes that a CDN gives, and that Paddle's API does not take. */
export const UNSERVED = ['AF', 'BY', 'CU', 'EU', 'IR', 'KP', 'RU', 'SY'];

export type Country = keyof typeof COUNTRIES;

export function isCountry(code: unknown): code is Country {
  return typeof code === 'string' && Object.hasOwn(COUNTRIES, code);
}

export function countriesPayingIn(currency: string): string[] {
  const known = Object.entries(COUNTRIES).filter(([, country]) => country.currency === currency);
  return known.length > 0 ? known.map(([code]) => code) : [currency.slice(0, 2)];
}

/** The country's own where the price has an amount in it, and otherwise the price's. */
export function currencyIn(country: string | undefined, price: Price): string {
  const isLocal = (currency: string): boolean => countriesPayingIn(currency).includes(country ?? '');
  return Object.keys(price.localAmounts).find(isLocal) ?? price.currency;
}
