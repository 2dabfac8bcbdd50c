import type { Delivery, NoticeRecord } from '../../model/notice-record.ts';
import { viewNotice } from '../../model/shapes/notice.ts';
import type { Order } from '../../model/shapes/order.ts';
import type { Subscription } from '../../model/shapes/subscription.ts';
import { withSession } from '../../ports/store.ts';
import { messageOf } from '../../values/errors.ts';
import { instantAt } from '../../values/time.ts';
import { withTimeLimit } from '../../values/waiting.ts';
import { withoutName } from '../privacy/mentions.ts';
import type { Needs } from '../shared/needs.ts';
import type { Handler } from './handlers.ts';
import { revised } from './reservations.ts';
import { afterFailure } from './retries.ts';
import { deliveryLock } from './write-deliveries.ts';

const LONGEST_ERROR = 500;

/** Runs one handler on one notice, and returns the delivery as that leaves it. */
export async function runHandler(
  { database, settings, clock, logger }: Needs<'database' | 'settings' | 'clock' | 'logger'>,
  handler: Handler,
  delivery: Delivery,
  notice: NoticeRecord,
): Promise<{ readonly outcome: Delivery; readonly timedOut: boolean }> {
  let timedOut = false;
  const delivered = (): Delivery =>
    revised(delivery, {
      status: 'delivered',
      unanswered: 0,
      backOffEndsAtMs: null,
      dueAtMs: null,
      deliveredAt: instantAt(clock.now()),
      error: null,
    });
  const run = (transaction: unknown): Promise<void> =>
    withTimeLimit(
      clock,
      settings.handlerTimeoutMs,
      (signal) =>
        new Promise((resolve, reject) => {
          signal.addEventListener('abort', () => {
            timedOut = true;
            reject(signal.reason);
          });
          Promise.resolve(
            handler.run(viewNotice(notice), { signal, attempt: delivery.attempts, transaction }),
          ).then(() => resolve(), reject);
        }),
    );

  try {
    if (!handler.transactional) {
      await run(undefined);
      return { outcome: delivered(), timedOut };
    }
    const outcome = delivered();
    const store = await database.use(async (ready) => ready);
    await withSession(store, async (session) => {
      // The lock only tells other workers to leave the row alone. The reservation is ours even if it is
      // refused.
      await session.tryLock([deliveryLock(delivery)]);
      await session.commit({ deliveries: [outcome] }, run);
    });
    return { outcome, timedOut };
  } catch (err) {
    const error = messageOf(err).slice(0, LONGEST_ERROR).toWellFormed();
    const cause = accountsIn(notice).reduce(withoutName, error);
    const fields = { noticeId: notice.id, handler: handler.name, attempt: delivery.attempts, cause };
    const outcome = afterFailure(delivery, error, settings.handlerAttempts, clock.now());
    if (outcome.status === 'dead')
      logger.error(
        fields,
        'A handler has failed for the last time; its notice is dead until someone retries it',
      );
    else logger.warn(fields, 'A handler failed and will be tried again');
    return { outcome, timedOut };
  }
}

function accountsIn({ data }: NoticeRecord): string[] {
  const { order, subscription, previousAccount } = data as {
    order?: Order | null;
    subscription?: Subscription;
    previousAccount?: string;
  };
  return [order?.account, subscription?.account, previousAccount].flatMap((account) => account || []);
}
