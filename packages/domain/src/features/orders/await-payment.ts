import type { Core } from '../../core.ts';
import type { OrderRecord } from '../../model/order.ts';
import { messageOf } from '../../values/errors.ts';
import { SECOND_MS } from '../../values/time.ts';
import { Bell, withTimeLimit } from '../../values/waiting.ts';
import { applyFacts } from '../shared/apply-facts.ts';
import { readOrder } from './read-orders.ts';

/** Another process may commit the payment, and only a read shows that. */
const POLL_MS = 250;
const POLLS_BEFORE_LOOK_UP = 4;
const POLLS_BETWEEN_LOOK_UPS = 16;
/** Paddle allows 240 requests a minute, and then blocks refunds too. */
const LOOK_UP_SPACING_MS = SECOND_MS;

export type AwaitPayment = (id: string, waitMs: number, signal?: AbortSignal) => Promise<OrderRecord>;

/** Reads an order until it leaves `pending`. When the webhook is late, it asks Paddle. */
export function paymentAwaiter(core: Core): AwaitPayment {
  let resting = false;

  /** False when it is too soon after the last look-up of any order. */
  function lookUp(order: OrderRecord): boolean {
    const offer = order.offers.at(-1);
    const gateway = core.findGateway(offer?.provider ?? null);
    if (resting || !offer || !gateway) return false;
    resting = true;
    core.clock.after(LOOK_UP_SPACING_MS, () => {
      resting = false;
    });
    gateway
      .findTransaction(offer.transactionId)
      .then((facts) => applyFacts(core, facts))
      .catch((error: unknown) =>
        core.logger.warn(
          { orderId: order.id, cause: messageOf(error) },
          'Could not ask Paddle about a late payment',
        ),
      );
    return true;
  }

  async function watch(id: string, timeUp: AbortSignal): Promise<OrderRecord> {
    const bell = new Bell(core.clock);
    const ring = (): void => bell.ring();
    timeUp.addEventListener('abort', ring);
    core.closing.addEventListener('abort', ring);
    core.orderChanges.on(id, ring);
    try {
      for (let pollsToLookUp = POLLS_BEFORE_LOOK_UP; ; pollsToLookUp -= 1) {
        const rings = bell.rings;
        const order = await readOrder(core, id);
        if (order.status !== 'pending' || timeUp.aborted) return order;
        if (pollsToLookUp <= 0 && lookUp(order)) pollsToLookUp = POLLS_BETWEEN_LOOK_UPS;
        await bell.sleep(rings, POLL_MS);
        if (core.closing.aborted) return order;
      }
    } finally {
      core.closing.removeEventListener('abort', ring);
      core.orderChanges.off(id, ring);
    }
  }

  return (id, waitMs, signal) =>
    waitMs === 0
      ? readOrder(core, id)
      : withTimeLimit(core.clock, waitMs, (timeUp) => watch(id, timeUp), signal);
}
