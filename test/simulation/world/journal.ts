import type { FakeEvent, FakePaddle } from '@paddlock/adapter-paddle/testing';

export interface Seats {
  readonly priceId: string;
  readonly productId: string;
  readonly quantity: number;
}

/** One thing done to a subscription: it billed, or changed the items, or both. */
export interface Act {
  readonly chargeId?: string;
  readonly to?: readonly Seats[];
  /** The host asked for it, it costs more, and the next renewal is to bill it. */
  readonly owedLater?: boolean;
}

export interface Life {
  readonly firstItems: readonly Seats[];
  readonly acts: Act[];
  items: readonly Seats[];
  /** On Billing: what a period of them costs. */
  cost?: number;
  /** On Classic: the last bill date that it had while in good standing. */
  billDate?: string;
}

/** Paddle's records keep only how things stand. The model also needs the acts that led there. */
export class Journal {
  readonly lives = new Map<string, Life>();
  /** Transactions that were ever past due. */
  readonly overdueIds = new Set<string>();
  private readonly chargeIds = new Set<string>();
  private readonly paddle: FakePaddle;

  constructor(paddle: FakePaddle) {
    this.paddle = paddle;
  }

  /** Call it after each act, with that act's events. They only say which records to read. */
  note(events: readonly FakeEvent[], deferredByHost: boolean): void {
    const { billing, classic } = this.paddle;
    const acted = new Map<string, string | undefined>();
    for (const { provider, type, entityId } of events) {
      if (type === 'transaction.past_due') this.overdueIds.add(entityId);
      const isCharge = type.startsWith('transaction.') || type === 'subscription_payment_succeeded';
      if (isCharge && !this.chargeIds.has(entityId)) {
        const { subscriptionId } = (provider === 'billing' ? billing.transactions : classic.orders).get(
          entityId,
        );
        if (subscriptionId === null) continue;
        this.chargeIds.add(entityId);
        acted.set(subscriptionId, entityId);
      } else if (/^subscription(\.|_created|_updated)/.test(type) && !acted.has(entityId))
        acted.set(entityId, undefined);
    }
    for (const [id, chargeId] of acted) this.noteAct(id, chargeId, deferredByHost);
  }

  private noteAct(id: string, chargeId: string | undefined, deferredByHost: boolean): void {
    const { billing, classic } = this.paddle;
    const old = id.startsWith('sub_') ? null : classic.subscriptions.get(id);
    const items = old
      ? [{ priceId: old.product.id, productId: old.product.id, quantity: old.quantity }]
      : billing.subscriptions
          .get(id)
          .items.map(({ price, quantity }) => ({ priceId: price.id, productId: price.productId, quantity }));
    const life = this.lives.get(id) ?? { firstItems: items, items, acts: [] };
    this.lives.set(id, life);
    const changed = JSON.stringify(items) !== JSON.stringify(life.items);
    const cost = billing.subscriptions
      .find(id)
      ?.items.reduce((sum, { price, quantity }) => sum + price.amount * quantity, 0);
    const owedLater = deferredByHost && cost > life.cost;
    if (changed || chargeId) life.acts.push({ chargeId, to: changed ? items : undefined, owedLater });
    life.cost = cost;
    life.items = items;
    if (old?.status === 'active' || old?.status === 'trialing') life.billDate = old.nextBillDate;
  }
}
