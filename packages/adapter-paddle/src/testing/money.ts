export function sum<T>(values: readonly T[], amountOf: (value: T) => number): number {
  return values.reduce((total, value) => total + amountOf(value), 0);
}

/** `amount × part / whole`, rounded. */
export function share(amount: number, part: number, whole: number): number {
  return whole === 0 ? 0 : Math.round((amount * part) / whole);
}

/** Splits an amount by weight into parts that add up to it exactly. */
export function apportion(amount: number, weights: readonly number[]): number[] {
  let amountLeft = amount;
  let weightLeft = sum(weights, (weight) => weight);
  return weights.map((weight) => {
    const part = share(amountLeft, weight, weightLeft);
    amountLeft -= part;
    weightLeft -= weight;
    return part;
  });
}

/** Paddle's cut: 5% and 50 minor units, but never more than the seller's part. */
export function feeOn(collected: number, tax: number): number {
  return Math.max(0, Math.min(Math.round(collected * 0.05) + 50, collected - tax));
}

function decimalsIn(currency: string): number {
  return ['JPY', 'KRW', 'CLP', 'VND'].includes(currency) ? 0 : 2;
}

export function inMajorUnits(amount: number, currency: string): number {
  return amount / 10 ** decimalsIn(currency);
}

/** As Paddle writes an amount for a buyer, such as `$10.00`. */
export function formatted(amount: number, currency: string): string {
  const style = { style: 'currency', currency, minimumFractionDigits: decimalsIn(currency) } as const;
  return inMajorUnits(amount, currency).toLocaleString('en-US', style);
}
