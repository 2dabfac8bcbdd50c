import type { AccountRecord, Trial } from '../../model/account.ts';
import { groupBy, isEqual, without } from '../../values/lists.ts';
import { compareText } from '../../values/time.ts';

/**
 * Only the first trial of a product decides anything. The next few are kept in case the first is moved to
 * another account.
 */
const MOST_TRIALS_OF_A_PRODUCT = 20;

export function hadTrial(account: AccountRecord | undefined): boolean {
  return account !== undefined && account.trials.length > 0;
}

export function addTrials(account: AccountRecord, trials: readonly Trial[]): void {
  if (trials.length === 0) return;
  const byProduct = groupBy([...account.trials, ...trials].sort(byBeginning), ({ productId }) => productId);
  account.trials = [...byProduct.values()].flatMap((each) => each.slice(0, MOST_TRIALS_OF_A_PRODUCT));
}

export function removeTrials(account: AccountRecord, trials: readonly Trial[]): void {
  for (const trial of trials) {
    const known = account.trials.find((each) => isEqual(each, trial));
    if (known) account.trials = without(account.trials, known);
  }
}

/** Paddle's ids rise with time: Classic's as numbers, and Billing's, which are longer, as text. */
export function byBeginning(a: Pick<Trial, 'firstId'>, b: Pick<Trial, 'firstId'>): number {
  return a.firstId.length - b.firstId.length || compareText(a.firstId, b.firstId);
}
