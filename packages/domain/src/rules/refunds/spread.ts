import type { Line } from '../../model/fact.ts';
import { sum } from '../../values/lists.ts';

export function totalOf(lines: readonly Line[]): number {
  return sum(lines, ({ amount }) => amount);
}

/** What is left of each line of a payment once these parts are taken from it. */
export function remainingLines(lines: readonly Line[], taken: readonly Line[]): Line[] {
  const left = new Map(lines.map(({ id, amount }) => [id, amount]));
  for (const { id, amount } of taken) left.set(id, (left.get(id) ?? 0) - amount);
  return [...left].map(([id, amount]) => ({ id, amount })).filter(({ amount }) => amount > 0);
}

/**
 * Shares an amount pro rata. The odd units go to the largest remainders, so the parts add up
 * exactly and none exceeds its line. The amount must not exceed the lines' sum.
 */
export function spread(amount: number, lines: readonly Line[]): Line[] {
  const whole = BigInt(totalOf(lines));
  const shares = lines.map(({ id, amount: size }) => {
    const exact = BigInt(amount) * BigInt(size);
    return { id, amount: Number(exact / whole), remainder: Number(exact % whole) };
  });
  const oddUnits = amount - totalOf(shares);
  for (const share of shares.toSorted((a, b) => b.remainder - a.remainder).slice(0, oddUnits))
    share.amount += 1;
  return shares.filter((share) => share.amount > 0).map(({ id, amount: part }) => ({ id, amount: part }));
}
