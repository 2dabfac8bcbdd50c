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
  readonly #ordersByEntity = new Map<string, ClassicOrder[]>();

  constructor(world: World) {
    this.world = world;
  }

  addOrder(order: ClassicOrder): ClassicOrder {
    const { id, userId, subscriptionId, checkoutId, product } = order;
    const entities = {
      order: id,
      user: userId,
      subscription: subscriptionId,
      checkout: checkoutId,
      product: product.id,
    };
    for (const [entity, entityId] of Object.entries(entities)) {
      const key = `${entity} ${entityId}`;
      const orders = this.#ordersByEntity.get(key);
      if (orders) orders.push(order);
      else this.#ordersByEntity.set(key, [order]);
    }
    return this.orders.put(order);
  }

  /** Oldest first, each as it was when it was paid. */
  ordersOf(entity: string, id: string): readonly ClassicOrder[] {
    return this.#ordersByEntity.get(`${entity} ${id}`) ?? [];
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
    this.#ordersByEntity.clear();
  }
}
