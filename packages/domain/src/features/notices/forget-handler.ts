import type { Delivery } from '../../model/notice-record.ts';
import type { Needs } from '../shared/needs.ts';
import type { Courier } from './courier.ts';
import { HANDLER_PREFIX, nameOf, rememberedKeys } from './handlers.ts';
import { revised } from './reservations.ts';

const DROPS_PER_COMMIT = 500;

export async function forgetHandler(
  { database, noticeBell }: Needs<'database' | 'noticeBell'>,
  { handlers, acknowledger }: Courier,
  name: string,
): Promise<void> {
  const isGone = (key: string): boolean => nameOf(key) === name && !handlers.byKey.has(key);
  await database.use(async ({ settings }) => {
    for (const key of await rememberedKeys(settings)) {
      if (isGone(key)) await settings.remove(HANDLER_PREFIX + key);
    }
  });
  for (const status of ['pending', 'dead'] as const) {
    const backlog = database.everyRow(({ outbox }, page) => outbox.listDeliveries({ ...page, status }));
    const gone: Delivery[] = [];
    for await (const delivery of backlog) {
      if (isGone(delivery.handler) && gone.push(delivery) === DROPS_PER_COMMIT) await drop(gone.splice(0));
    }
    await drop(gone);
  }
  noticeBell.ring();

  /** Acknowledged, so that the notices behind them wake. */
  function drop(deliveries: readonly Delivery[]): Promise<unknown> {
    return Promise.all(
      deliveries.map((delivery) =>
        acknowledger.acknowledge(revised(delivery, { status: 'dropped', dueAtMs: null }), false),
      ),
    );
  }
}
