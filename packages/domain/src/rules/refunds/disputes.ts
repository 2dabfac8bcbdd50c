import type { AdjustmentSnapshot } from '../../model/fact.ts';

/**
 * A reversal names no original, and the original may or may not be marked as reversed too. So each
 * kind is counted, and the larger of the two signs of reversal is believed.
 */
export function openDisputes(adjustments: readonly AdjustmentSnapshot[]): number {
  return open(adjustments, 'chargeback') + open(adjustments, 'chargeback_warning');
}

function open(adjustments: readonly AdjustmentSnapshot[], kind: 'chargeback' | 'chargeback_warning'): number {
  let [originals, reportedReversed, reversals] = [0, 0, 0];
  for (const { action, status } of adjustments) {
    if (status === 'rejected') continue;
    if (action === kind) originals += 1;
    if (action === kind && status === 'reversed') reportedReversed += 1;
    if (action === `${kind}_reverse`) reversals += 1;
  }
  return Math.max(0, originals - Math.max(reversals, reportedReversed));
}
