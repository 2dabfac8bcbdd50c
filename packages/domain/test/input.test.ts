import { expect, it } from 'vitest';
import { exactText, instantInput, parseInput } from '../src/values/input.ts';

it.each([
  ['2027-01-31', '2027-01-31T00:00:00Z'],
  [' 2027-01-31t12:00:00z\r\n', '2027-01-31T12:00:00Z'],
  ['2027-01-31 12:00:00Z', '2027-01-31T12:00:00Z'],
  ['2027-01-31T12:00:00.123456+02:00', '2027-01-31T10:00:00.123456Z'],
  ['2027-01-31T12:00:00 02:00', '2027-01-31T10:00:00Z'],
])('reads the time %j', (typed, instant) => {
  expect(parseInput(instantInput, typed)).toBe(instant);
});

it.each(['2027-01-31T12:00:00', '01/02/2027', '2027-02-30', ''])('refuses the time %j', (typed) => {
  expect(() => parseInput(instantInput, typed, 'at')).toThrow(/^at: Invalid time/);
});

it('counts text in characters', () => {
  expect(parseInput(exactText(2), '😀😀')).toBe('😀😀');
  expect(() => parseInput(exactText(2), 'abc')).toThrow('at most 2 characters');
});
