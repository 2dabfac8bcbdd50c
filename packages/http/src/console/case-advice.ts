import type { CaseView } from '@paddlock/domain';
import type { CaseFile } from './case-files.ts';
import { isStillBilled } from './parts/subscription-table.tsx';
import { canRefund, isUndecided, refundsOf } from './refundable.ts';

export type Remedy = 'release' | 'refund' | 'cancel' | 'revoke' | 'grant' | 'assign' | 'retry';

/** What to do, and the actions that can do it. Each is offered only while it is possible. */
type Advice = readonly [words: string, remedies: readonly Remedy[]];

const RELEASE_OR_REFUND: Advice = [
  'Release the order to grant what was paid for, or refund it.',
  ['release', 'refund', 'cancel'],
];

const BY_KIND: Record<CaseView['kind'], Advice> = {
  underpaid: RELEASE_OR_REFUND,
  'plan-mismatch': RELEASE_OR_REFUND,
  'stale-link': ['Release the order to honour the payment, or refund it.', RELEASE_OR_REFUND[1]],
  duplicate: ['Refund the extra payment, and cancel its subscription if it has one.', ['refund', 'cancel']],
  unrecorded: ["Compare the order with Paddle's dashboard, then resolve this.", []],
  'refund-unknown': ['The amount stays reserved until you say what you found.', []],
  'high-risk': ["Wait for Paddle's verdict, or release the order to overrule it.", ['release', 'refund']],
  overlap: [
    'Cancel one of the two subscriptions, or resolve this if the buyer wants both.',
    ['refund', 'cancel'],
  ],
  'repeat-trial': ['Cancel the subscription, or resolve this to let the trial run.', ['cancel']],
  unpaid: ['Collect the money, end the access, or resolve this to let it go.', ['cancel', 'revoke']],
  ungranted: [
    'Refund this payment, or give the buyer the access that it paid for.',
    ['release', 'refund', 'grant'],
  ],
};

function usualAdvice({ kind, reference, subscription, unbooked }: CaseFile): Advice {
  if (unbooked?.sale) return ['Assign it to the account or order that it pays for.', ['assign']];
  if (unbooked) return ['Paddle reported a refund or dispute, but not its payment.', ['retry']];
  if (kind === 'plan-mismatch' && subscription?.id === reference)
    return ['The buyer pays for a price that is in no plan.', ['refund', 'cancel']];
  return BY_KIND[kind];
}

/** Null while the payment's money is still here. */
function adviceOnceRefunded({ order, payment, subscription }: CaseFile): string | null {
  if (!order || !payment) return null;
  if (refundsOf(order, payment).some(isUndecided))
    return 'A refund of this payment is with Paddle. Do not refund again.';
  const isGone = payment.disputed || (payment.refunded > 0 && !canRefund(order, payment));
  return isGone && subscription && isStillBilled(subscription)
    ? 'The money has gone back. Cancel the subscription.'
    : null;
}

export function adviceOn(file: CaseFile): { cause: string; words: string; remedies: readonly Remedy[] } {
  const [usual, remedies] = usualAdvice(file);
  const instead = remedies.includes('refund') ? adviceOnceRefunded(file) : null;
  // A detail's first sentence is the cause. The rest is advice, which may still say to refund.
  const cause = instead === null ? file.detail : (file.detail.split('. ')[0] as string);
  return { cause: withProductNames(cause, file), words: instead ?? usual, remedies };
}

function withProductNames(detail: string, { order }: CaseFile): string {
  return detail.replace(/\b(pri|pro)_\w+/g, (id) => {
    const item = order?.items.find(({ priceId, productId }) => priceId === id || productId === id);
    return item?.name ? `“${item.name}”` : id;
  });
}
