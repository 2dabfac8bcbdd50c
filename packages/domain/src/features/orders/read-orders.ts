import { z } from 'zod';
import { ORDER_KINDS } from '../../model/fact.ts';
import { ORDER_STATUSES, type OrderRecord } from '../../model/order.ts';
import type { Order } from '../../model/shapes/order.ts';
import type { Repositories } from '../../ports/store.ts';
import { viewOrder } from '../../rules/orders/order-view.ts';
import { findPayment, paysFor } from '../../rules/orders/payments.ts';
import { isTellable } from '../../rules/renewals/renewals-to-tell.ts';
import { notFound } from '../../values/errors.ts';
import { attemptOrderId, LONGEST_ID } from '../../values/ids.ts';
import { accountInput, exactText, idInput, pageInput, parseInput } from '../../values/input.ts';
import { byId } from '../../values/lists.ts';
import type { Page, PageQuery } from '../../values/page.ts';
import { filteredPage, pageOf } from '../../values/page.ts';
import { progressOf } from '../notices/progress.ts';
import type { Database } from '../shared/database.ts';

export const attemptIdInput = exactText(LONGEST_ID);

export const orderQueryInput = pageInput.extend({
  attemptId: attemptIdInput.optional(),
  transactionId: idInput.optional(),
  subscriptionId: idInput.optional(),
  account: accountInput.optional(),
  status: z.enum(ORDER_STATUSES).optional(),
  kind: z.enum(ORDER_KINDS).optional(),
});

type OrderFilter = z.output<typeof orderQueryInput>;

export async function readOrder(database: Database, given: string): Promise<OrderRecord> {
  const id = parseInput(idInput, given, 'id');
  const [order] = await database.use(({ orders }) => orders.get([id]));
  if (!order?.booked) throw notFound('order', id);
  return order;
}

/** A renewal is applied once every handler has acknowledged its notice, or when it needs none. */
export async function viewStoredOrders(database: Database, orders: readonly OrderRecord[]): Promise<Order[]> {
  const progress = await progressOf(
    database,
    orders.flatMap(({ renewalNoticeId }) => renewalNoticeId ?? []),
  );
  const withoutNotice = orders.filter(
    ({ kind, renewalNoticeId }) => kind === 'renewal' && renewalNoticeId === null,
  );
  const subscriptionIds = [...new Set(withoutNotice.flatMap((order) => order.subscriptionIds))];
  const subscriptions =
    subscriptionIds.length === 0
      ? []
      : await database.use((store) => store.subscriptions.get(subscriptionIds));
  const heldBackIds = new Set(subscriptions.flatMap(({ untoldRenewalIds }) => untoldRenewalIds));
  const isApplied = (order: OrderRecord): boolean =>
    order.renewalNoticeId === null
      ? isTellable(order) && !heldBackIds.has(order.id)
      : ['delivered', 'skipped'].includes(progress.get(order.renewalNoticeId)?.status ?? '');
  return orders.map((order) =>
    order.kind === 'renewal' ? { ...viewOrder(order), applied: isApplied(order) } : viewOrder(order),
  );
}

export async function listOrders(
  database: Database,
  query: z.input<typeof orderQueryInput>,
): Promise<Page<Order>> {
  const filter = parseInput(orderQueryInput, query);
  const { data, next } = await database.use((store) => candidates(store, filter));
  return {
    data: await viewStoredOrders(
      database,
      data.filter((order) => fits(order, filter)),
    ),
    next,
  };
}

/** Reads by the most selective filter. `fits` applies the others. */
async function candidates(
  { orders, subscriptions }: Repositories,
  filter: OrderFilter,
): Promise<Page<OrderRecord>> {
  const { attemptId, transactionId, subscriptionId } = filter;
  let ids: readonly string[];
  if (attemptId !== undefined) ids = [attemptOrderId(attemptId)];
  else if (transactionId !== undefined)
    ids = (await orders.links([transactionId])).map(({ orderId }) => orderId);
  else if (subscriptionId !== undefined) ids = (await subscriptions.get([subscriptionId]))[0]?.orderIds ?? [];
  else {
    const list = (page: PageQuery): Promise<Page<OrderRecord>> =>
      orders.list({ ...page, ...indexFor(filter), bookedOnly: true });
    return filteredPage(list, (order) => fits(order, filter), filter);
  }
  const { data, next } = pageOf(ids, filter);
  const found = byId(await orders.get(data));
  return { data: data.flatMap((id) => found.get(id) ?? []), next };
}

/** One index only: walking one while testing another could read any number of rows. */
function indexFor({ account, status, kind }: OrderFilter): Pick<OrderFilter, 'account' | 'status' | 'kind'> {
  if (account !== undefined) return { account };
  if (status !== undefined && status !== 'paid') return { status };
  return kind === 'purchase' ? {} : { kind };
}

function fits(
  order: OrderRecord,
  { transactionId, subscriptionId, account, status, kind }: OrderFilter,
): boolean {
  return (
    order.booked &&
    (status === undefined || order.status === status) &&
    (kind === undefined || order.kind === kind) &&
    (account === undefined || order.account === account) &&
    (transactionId === undefined || findPayment(order, transactionId) !== undefined) &&
    (subscriptionId === undefined || paysFor(order, subscriptionId))
  );
}
