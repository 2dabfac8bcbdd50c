import type { World } from '../events.ts';
import { Shelf } from '../shelf.ts';
import type {
  ClassicOrder,
  ClassicProduct,
  ClassicRefund,
  ClassicReview,
  ClassicSubscription,
  PayLink,
} from './records.ts';
import { classicTime } from './values.ts';

export type Fields = Record<string, string>;

/** A seller's Classic account: its records and its alerts. */
export class Vendor {
  readonly world: World;
  readonly products = new Shelf<ClassicProduct>('Product', 108);
  readonly orders = new Shelf<ClassicOrder>('Order', 154);
  readonly subscriptions = new Shelf<ClassicSubscription>('Subscription', 119);
  readonly refunds = new Shelf<ClassicRefund>('Refund');
  readonly reviews = new Shelf<ClassicReview>('Review');
  readonly payLinks = new Shelf<PayLink>('Pay link');

  constructor(world: World) {
    this.world = world;
  }

  today(): string {
    return this.world.time.next().slice(0, 10);
  }

  /** A fulfillment call is the one message with neither id nor name. */
  emit(type: string, entityId: string, fields: () => Fields): void {
    const id = this.world.ids.classic();
    const occurredAt = this.world.time.next();
    this.world.log.add({
      provider: 'classic',
      id,
      type,
      occurredAt,
      entityId,
      payload: () => ({
        ...(type !== 'fulfillment' && { alert_id: id, alert_name: type }),
        event_time: classicTime(occurredAt),
        ...fields(),
      }),
    });
  }

  /** Keeps the catalogue. */
  clear(): void {
    for (const held of [this.orders, this.subscriptions, this.refunds, this.reviews, this.payLinks])
      held.clear();
  }
}
