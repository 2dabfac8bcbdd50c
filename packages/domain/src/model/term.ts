import type { Instant } from '../values/time.ts';
import type { Debt, SubscriptionItem } from './fact.ts';
import type { Block } from './grant.ts';

/** Time that one transaction paid for, or billed. The optional times are unknown for terms stored by 0.1. */
export interface Term {
  readonly transactionId: string;
  /** `full` is a first payment or renewal, `typed` a renewal entered by hand. */
  readonly kind: 'full' | 'typed' | 'change' | 'proration';
  readonly startsAt: Instant;
  /** Null until the provider has completed a first payment. */
  readonly endsAt: Instant | null;
  readonly billedAt?: Instant;
  readonly paidAt?: Instant;
  readonly renewal: boolean;
  readonly trial: boolean;
  readonly items: readonly SubscriptionItem[];
  readonly block: Extract<Block, 'refunded' | 'disputed'> | null;
  /** Set until it is paid. */
  readonly debt?: Debt;
  /** Its lines that are wholly refunded, while others are kept. */
  readonly refundedPriceIds?: readonly string[];
  readonly invoiced?: true;
  /** It took no money, like a trial or a downgrade. */
  readonly free?: true;
  /** It had a price, and credit paid all of it. */
  readonly fromCredit?: true;
}
