import type { OrderRecord } from '../../model/order.ts';
import { messageOf } from '../../values/errors.ts';
import { SECOND_MS } from '../../values/time.ts';
import { Bell, withTimeLimit } from '../../values/waiting.ts';
import { applyFacts } from '../shared/apply-facts.ts';
import type { ForBooking, Needs } from '../shared/needs.ts';
import { readOrder } from './read-orders.ts';

/** Another process may commit the payment, and only a read shows that. */
const POLL_MS = 250;
const POLLS_BEFORE_LOOK_UP = 4;
const POLLS_BETWEEN_LOOK_UPS = 16;
/** Paddle allows 240 requests a minute, and then blocks refunds too. */
const LOOK_UP_SPACING_MS = SECOND_MS;

export type AwaitPayment = (id: string, waitMs: number, signal?: AbortSignal) => Promise<OrderRecord>;

/** Reads an order until it leaves `pending`. When the webhook is late, it asks Paddle. */
export function paymentAwaiter(needs: Needs<ForBooking | 'closing' | 'orderChanges'>): AwaitPayment {
  let resting = false;

  /** False when it is too soon after the last look-up of any order. */
  function lookUp(order: OrderRecord): boolean {
    const offer = order.offers.at(-1);
    const gateway = needs.providers.findGateway(offer?.provider ?? null);
    if (resting || !offer || !gateway) return false;
    resting = true;
    needs.clock.after(LOOK_UP_SPACING_MS, () => {
      resting = false;
    });
    gateway
      .findTransaction(offer.transactionId)
      .then((facts) => applyFacts(needs, facts))
      .catch((error: unknown) =>
        needs.logger.warn(
          { orderId: order.id, cause: messageOf(error) },
          'Could not ask Paddle about a late payment',
        ),
      );
    return true;
  }

  async function watch(id: string, timeUp: AbortSignal): Promise<OrderRecord> {
    const bell = new Bell(needs.clock);
    const ring = (): void => bell.ring();
    timeUp.addEventListener('abort', ring);
    needs.closing.addEventListener('abort', ring);
    needs.orderChanges.on(id, ring);
    try {
      for (let pollsToLookUp = POLLS_BEFORE_LOOK_UP; ; pollsToLookUp -= 1) {
        const rings = bell.rings;
        const order = await readOrder(needs.database, id);
        if (order.status !== 'pending' || timeUp.aborted) return order;
        if (pollsToLookUp <= 0 && lookUp(order)) pollsToLookUp = POLLS_BETWEEN_LOOK_UPS;
        await bell.sleep(rings, POLL_MS);
        if (needs.closing.aborted) return order;
      }
    } finally {
      needs.closing.removeEventListener('abort', ring);
      needs.orderChanges.off(id, ring);
    }
  }

  return (id, waitMs, signal) =>
    waitMs === 0
      ? readOrder(needs.database, id)
      : withTimeLimit(needs.clock, waitMs, (timeUp) => watch(id, timeUp), signal);
}
