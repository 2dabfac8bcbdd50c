import { formatMoney } from '@paddlock/domain';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseTypedAmount } from '../../packages/http/src/console/typed-amount.ts';

it.each([
  ['12', 'USD', 1200],
  [' 12.5 ', 'USD', 1250],
  ['12,50', 'EUR', 1250],
  ['.5', 'USD', 50],
  ['19.99', 'USD', 1999],
  ['$1,234.50', 'USD', 123_450],
  ['1.234,50 €', 'EUR', 123_450],
  ['1\u202f234,50 eur', 'EUR', 123_450],
  ["CHF 1'234.50", 'CHF', 123_450],
  ['₹1,23,456.00', 'INR', 12_345_600],
  ['1,234,567', 'USD', 123_456_700],
  ['$12.50 CAD', 'CAD', 1250],
  ['￥１,５００', 'JPY', 1500],
  ['1500.00', 'JPY', 1500],
])('reads %j in %s as %i', (typed, currency, amount) =>
  expect(parseTypedAmount(typed, currency)).toBe(amount),
);

it.each([
  ['1,234', 'USD', 'thousands or decimals'],
  ['1.234', 'EUR', 'thousands or decimals'],
  ['0.125', 'USD', 'too many decimals'],
  ['15.5', 'JPY', 'too many decimals'],
  ['0,00', 'USD', 'above zero'],
  ...['', '.', '-5', '1e3', '€5', '12 50', '1,2,3', '1,234,50', '9'.repeat(20), 'all'].map((typed) => [
    typed,
    'USD',
    'such as 12.50',
  ]),
])('refuses %j in %s: %s', (typed, currency, why) =>
  expect(() => parseTypedAmount(typed, currency)).toThrow(why),
);

it('reads back any amount that the console shows', () => {
  const currencies = fc.constantFrom('USD', 'EUR', 'JPY', 'KRW', 'HUF', 'CAD', 'BRL', 'CNY', 'SEK');
  fc.assert(
    fc.property(
      fc.integer({ min: 1 }),
      currencies,
      (amount, currency) => parseTypedAmount(formatMoney(amount, currency), currency) === amount,
    ),
    { seed: 1, numRuns: 300 },
  );
});
