import type { Cluster } from '../world/cluster.ts';
import type { Webhooks } from '../world/webhooks.ts';
import type { World } from '../world/world.ts';

export type Plan = 'oneTime' | 'monthly' | 'annual' | 'trial' | 'yen';

/** What the host and the buyer meant and did. The model reads this and Paddle, never Paddlock. */
export interface Sale {
  readonly provider: 'billing' | 'classic';
  /** Null for a sale that was made without a checkout. */
  attemptId: string | null;
  account: string;
  readonly priceId: string;
  quantity: number;
  /** Another store on the same Paddle account made it. */
  foreign: boolean;
  /** Its checkout said that it may run beside another subscription. */
  readonly additional: boolean;
  held: boolean;
  canceled: boolean;
  released: boolean;
  /** Its first payments, in the order that they were paid. */
  readonly paymentIds: string[];
  /** Those of them that began a trial. */
  readonly trialPaymentIds: string[];
  /** What its checkout answered. A payment that comes before that has a stamp with no seal. */
  customData?: object;
  checkOutAgain?: () => Promise<{ customData: object }>;
}

export interface RefundWish {
  /** Also its reason, by which it is known at Paddle. */
  readonly requestId: string;
  readonly transactionId: string;
  readonly amount: number | undefined;
  /** Paddlock answered with a refund, not with a conflict. */
  accepted: boolean;
  /** The call that put it in the ledger lived to answer, so nothing kept it from Paddle. */
  created: boolean;
  /** A restore took its entry away, and the host asked again. */
  lost: boolean;
  repeatIfLost(): Promise<void>;
}

export interface Stage {
  readonly world: World;
  readonly cluster: Cluster;
  readonly webhooks: Webhooks;
  readonly sales: Sale[];
  readonly refundWishes: RefundWish[];
  /** The orders of typed renewals that a person tried to take back. */
  readonly takenBackIds: Set<string>;
  /** The chance that a history takes any one unusual turn. */
  readonly drama: number;
}

/** Does something at Paddle and sends its webhooks. Null where Paddle would not allow it just now. */
export function atPaddle<Story>({ world, webhooks }: Stage, name: string, act: () => Story): Story | null {
  try {
    const story = act();
    world.trace.count(name);
    return story;
  } catch (error) {
    if (error.constructor.name === 'Refusal') return null;
    throw error;
  } finally {
    webhooks.flush();
  }
}
