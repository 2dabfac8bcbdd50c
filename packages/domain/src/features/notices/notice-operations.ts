import { z } from 'zod';
import type { Delivery, NoticeRecord } from '../../model/notice-record.ts';
import { NOTICE_TYPES, type Notice, type NoticeType, viewNotice } from '../../model/shapes/notice.ts';
import { notFound, PaddlockError } from '../../values/errors.ts';
import { idInput, pageInput, parseInput } from '../../values/input.ts';
import type { Page } from '../../values/page.ts';
import { type Instant, instantAt } from '../../values/time.ts';
import type { Needs } from '../shared/needs.ts';
import type { Courier } from './courier.ts';
import { forgetHandler } from './forget-handler.ts';
import { type Handler, type HandlerContext, nameOf } from './handlers.ts';
import { type Progress, progressOf } from './progress.ts';
import { isBackingOff, revived, triedEarly } from './retries.ts';
import { listAbout } from './subject-notices.ts';
import { listUnfinished } from './unfinished.ts';
import { reviseEvery, writeDeliveries } from './write-deliveries.ts';

const handlerNameInput = z
  .string()
  .regex(/^[\w .:/-]{1,64}$/, 'Invalid name: expected 1 to 64 letters, digits, spaces or any of _ . : / -');
const handlerInput = z.object({
  type: z.enum([...NOTICE_TYPES, '*']),
  name: handlerNameInput,
  handler: z.function(),
});
export const noticeIdInput = z.string().trim().min(1).max(160);

export const noticeQueryInput = pageInput
  .extend({
    orderId: idInput.optional(),
    subscriptionId: idInput.optional(),
    status: z
      .enum(['pending', 'dead'])
      .optional()
      .describe('Only notices that a handler has yet to acknowledge'),
  })
  .refine(
    ({ orderId, subscriptionId, status }) => [orderId, subscriptionId, status].filter(Boolean).length <= 1,
    {
      error: 'Expected at most one of orderId, subscriptionId and status',
    },
  );

export type TrackedNotice = Notice & {
  status: Progress['status'];
  deliveries: (Pick<Delivery, 'handler' | 'status' | 'attempts' | 'deliveredAt' | 'error'> & {
    /** Null while it runs or waits behind an earlier notice, and once it has ended. A past time means at once. */
    nextAttemptAt: Instant | null;
  })[];
};

type NoticeOf<Type> = Notice<Type extends NoticeType ? Type : NoticeType>;

export interface NoticeOperations<Transaction> {
  /**
   * Adds a handler, for one type or for `*`. It gets each notice at least once, in order for each
   * order or subscription. The name identifies it across restarts and processes.
   */
  on<Type extends NoticeType | '*'>(
    type: Type,
    name: string,
    handler: (notice: NoticeOf<Type>, context: HandlerContext) => unknown,
  ): void;
  /** What the handler writes through `transaction` commits with its acknowledgement: exactly once. */
  onInTransaction<Type extends NoticeType | '*'>(
    type: Type,
    name: string,
    handler: (
      notice: NoticeOf<Type>,
      context: HandlerContext & { readonly transaction: Transaction },
    ) => unknown,
  ): void;
  /**
   * For a handler that no process has any more: stops queueing for it, and drops its backlog. The
   * types that this process still handles under the name are kept.
   */
  forgetHandler(name: string): Promise<void>;
  listNotices(query?: z.input<typeof noticeQueryInput>): Promise<Page<TrackedNotice>>;
  /** Gives each dead delivery of the notice a fresh set of attempts. */
  retryNotice(id: string): Promise<TrackedNotice>;
  /**
   * For after an outage: makes every dead or failing delivery due now, and says how many there were.
   * Each subject's notices still go in order.
   */
  retryNotices(): Promise<{ retried: number }>;
}

export function noticeOperations<Transaction>(
  needs: Needs<'database' | 'clock' | 'noticeBell'>,
  courier: Courier,
  sharesTransactions: boolean,
): NoticeOperations<Transaction> {
  function add(type: NoticeType | '*', name: string, handler: unknown, transactional: boolean): void {
    parseInput(handlerInput, { type, name, handler });
    if (transactional && !sharesTransactions) {
      throw new PaddlockError(
        'not_configured',
        'This store cannot share a transaction with a handler; the MySQL and PostgreSQL stores can',
      );
    }
    courier.add({ type, name, transactional, run: handler as Handler['run'] });
  }

  async function track(notices: readonly NoticeRecord[]): Promise<TrackedNotice[]> {
    const progress = await progressOf(
      needs.database,
      notices.map(({ id }) => id),
    );
    return notices.map((notice) => {
      const { status, deliveries } = progress.get(notice.id) as Progress;
      return {
        ...viewNotice(notice),
        status,
        deliveries: deliveries.map((delivery) => ({
          handler: nameOf(delivery.handler),
          status: delivery.status,
          attempts: delivery.attempts,
          deliveredAt: delivery.deliveredAt,
          error: delivery.error,
          nextAttemptAt: nextAttemptAt(delivery, needs.clock.now()),
        })),
      };
    });
  }

  return {
    on: (type, name, handler) => add(type, name, handler, false),
    onInTransaction: (type, name, handler) => add(type, name, handler, true),

    forgetHandler: async (name) => forgetHandler(needs, courier, parseInput(handlerNameInput, name, 'name')),

    async listNotices(query = {}) {
      const { orderId, subscriptionId, status, ...page } = parseInput(noticeQueryInput, query);
      const { data, next } = await needs.database.use(async ({ orders, subscriptions, outbox }) => {
        if (orderId !== undefined) return listAbout(outbox, (await orders.get([orderId]))[0], page);
        if (subscriptionId !== undefined)
          return listAbout(outbox, (await subscriptions.get([subscriptionId]))[0], page);
        return status === undefined ? outbox.list(page) : listUnfinished(outbox, status, page);
      });
      return { data: await track(data), next };
    },

    async retryNotice(given) {
      const id = parseInput(noticeIdInput, given, 'id');
      const [notices, deliveries] = await needs.database.use(({ outbox }) =>
        Promise.all([outbox.get([id]), outbox.deliveries([id])]),
      );
      if (notices.length === 0) throw notFound('notice', id);
      const dead = deliveries.filter(({ status }) => status === 'dead');
      await writeDeliveries(
        needs.database,
        dead.map((delivery) => revived(delivery, needs.clock.now())),
      );
      needs.noticeBell.ring();
      return (await track(notices))[0] as TrackedNotice;
    },

    async retryNotices() {
      const { database, clock, noticeBell } = needs;
      // The dead come last, or one that failed again meanwhile would be counted and tried twice.
      const failing = await reviseEvery(database, 'pending', (delivery) =>
        isBackingOff(delivery, clock.now()) ? triedEarly(delivery, clock.now()) : null,
      );
      const dead = await reviseEvery(database, 'dead', (delivery) => revived(delivery, clock.now()));
      noticeBell.ring();
      return { retried: failing + dead };
    },
  };
}

function nextAttemptAt({ dueAtMs, error }: Delivery, nowMs: number): Instant | null {
  return dueAtMs === null || (error === null && dueAtMs > nowMs) ? null : instantAt(dueAtMs);
}
