import { type Instant, ProviderRefusal } from '@paddlock/domain';
import { compareText, type Entity, type HistoryPage, type ListReader } from '@paddlock/domain/ports';
import { z } from 'zod';
import { fromReply } from '../http.ts';
import type { Reading } from '../options.ts';
import { isRecord, listOf, nameOf, readerOf } from '../values.ts';
import type { Arguments, ClassicApi } from './api.ts';
import {
  type Context,
  cycleOf,
  isAtSignUp,
  type ListedSale,
  listedId,
  type Product,
  readSale,
  readSubscriber,
  type Subscriber,
  saleFacts,
  subscriberFact,
} from './list-rows.ts';

const SALES_PER_PAGE = 300;
const SUBSCRIBERS_PER_PAGE = 200;
/** These are read from memory, but each page still counts against the pace. */
const KNOWN_SUBSCRIBERS_PER_PAGE = 1000;

const named = z.object({ id: listedId, name: z.unknown().optional() });
const readProducts = readerOf('product list', z.object({ products: z.array(named) }));
const readPlans = readerOf(
  'plan list',
  z.array(
    named.extend({
      billing_type: z.string(),
      billing_period: z.coerce.number().int().min(1).max(10_000),
      trial_days: z.coerce.number().int().min(0).max(10_000).catch(0),
    }),
  ),
);
const readRows = readerOf('list', listOf(z.record(z.string(), z.unknown())));

type Row = Record<string, unknown>;

/**
 * Classic lists sales only product by product, and a sale's row does not say whether it began a
 * subscription or what time it bought. So a reader first takes in the catalogue and every subscriber.
 * It makes at most one call to Paddle each time, which lets its caller set the pace.
 */
export function classicLists(
  api: ClassicApi,
  reading: Reading,
  alertsKeptFrom: Instant,
  productIds: readonly string[],
): ListReader {
  const classicIds = productIds.filter((id) => /^\d+$/.test(id));
  const products = new Map<string, Product>(classicIds.map((id) => [id, { name: undefined }]));
  const subscribers = new Map<string, Subscriber>();
  const context: Context = { reading, products, alertsKeptFrom };
  /** The calls still to make before any sale can be read. A call that fails stays, to be made again. */
  const preparations = [
    tolerantly('The list of plans', takePlans),
    tolerantly('The list of products', takeProducts),
    takeSubscribers({}),
    takeSubscribers({ state: 'deleted' }),
  ];
  let subscriberIds: string[] | undefined;

  async function takePlans(): Promise<Entity[]> {
    const reply = await api.read('/subscription/plans', {});
    for (const plan of fromReply(() => readPlans(reply))) {
      const cycle = { interval: plan.billing_type, frequency: plan.billing_period };
      products.set(plan.id, { name: nameOf(plan.name) ?? undefined, cycle, trialDays: plan.trial_days });
    }
    return [];
  }

  async function takeProducts(): Promise<Entity[]> {
    const reply = await api.read('/product/get_products', {});
    for (const { id, name } of fromReply(() => readProducts(reply)).products)
      if (!products.get(id)?.cycle) products.set(id, { name: nameOf(name) ?? undefined });
    return [];
  }

  function takeSubscribers(filter: Arguments, page = 1, previousId = ''): () => Promise<Entity[]> {
    return async () => {
      const parameters = { ...filter, page, results_per_page: SUBSCRIBERS_PER_PAGE };
      const { rows, firstId } = await pageOf(
        '/subscription/users',
        parameters,
        'subscription_id',
        previousId,
      );
      if (rows.length > 0) preparations.splice(1, 0, takeSubscribers(filter, page + 1, firstId));
      return rows.flatMap((row) => {
        try {
          const subscriber = readSubscriber(row);
          subscribers.set(subscriber.subscription_id, subscriber);
          // A plan that was deleted is in no catalogue.
          const plan = products.get(subscriber.plan_id);
          if (!plan?.cycle)
            products.set(subscriber.plan_id, { name: plan?.name, cycle: cycleOf(subscriber) });
          return [];
        } catch (error) {
          return unreadable(idIn(row, 'subscription_id'), error);
        }
      });
    };
  }

  /** No list gives its length, and Paddle may cut a page short. So a list ends with an empty or repeated page. */
  async function pageOf(path: string, parameters: Arguments, idField: string, previousId: string) {
    const reply = await api.read(path, parameters);
    const rows = fromReply(() => readRows(reply ?? []));
    const firstId = idIn(rows[0], idField);
    const isRepeat = firstId === previousId && previousId !== '';
    return { rows: isRepeat ? [] : rows, firstId };
  }

  /** The cursor is the product, the page, and the first id of the page before. */
  async function sales(cursor: string): Promise<HistoryPage<Entity>> {
    const [from = '', page = 1, previousId = ''] =
      cursor === '' ? [] : (JSON.parse(cursor) as [string, number, string]);
    const [productId, nextId] = [...products.keys()].filter((id) => id >= from).sort(compareText);
    if (productId === undefined) return { items: [], next: null };
    const afterProduct = nextId === undefined ? null : JSON.stringify([nextId]);
    const number = productId === from ? page : 1;
    const path = `/product/${encodeURIComponent(productId)}/transactions`;
    try {
      const parameters = { page: number, results_per_page: SALES_PER_PAGE };
      const { rows, firstId } = await pageOf(path, parameters, 'order_id', previousId);
      if (rows.length === 0) return { items: [], next: afterProduct };
      return { items: saleEntities(rows), next: JSON.stringify([productId, number + 1, firstId]) };
    } catch (error) {
      if (!isDefiniteRefusal(error)) throw error;
      return { items: [unreadable(`The list of product ${productId}`, error)], next: afterProduct };
    }
  }

  function saleEntities(rows: readonly Row[]): Entity[] {
    const entities: Entity[] = [];
    const listed: ListedSale[] = [];
    for (const row of rows) {
      try {
        listed.push(readSale(row));
      } catch (error) {
        entities.push(unreadable(idIn(row, 'order_id'), error));
      }
    }
    const started = new Set<Subscriber>();
    for (const sale of listed.sort(byAge)) {
      const subscriber = subscribers.get(sale.subscription?.subscription_id ?? '');
      const starts = subscriber !== undefined && !started.has(subscriber) && isAtSignUp(sale, subscriber);
      if (starts) started.add(subscriber);
      entities.push({
        id: sale.order_id,
        translate: () => ({
          facts: saleFacts(sale, subscriber, starts, context),
          happenedAt: sale.created_at,
        }),
      });
    }
    return entities;
  }

  /** The cursor is the last id of the page before. */
  function subscriptions(cursor: string): HistoryPage<Entity> {
    subscriberIds ??= [...subscribers.keys()].sort(compareText);
    const ids = subscriberIds.filter((id) => id > cursor).slice(0, KNOWN_SUBSCRIBERS_PER_PAGE);
    const items = ids.map((id): Entity => {
      const subscriber = subscribers.get(id) as Subscriber;
      return {
        id,
        translate: () => ({
          facts: [subscriberFact(subscriber, context)],
          happenedAt: subscriber.signup_date,
        }),
      };
    });
    return { items, next: ids.length < KNOWN_SUBSCRIBERS_PER_PAGE ? null : (ids.at(-1) as string) };
  }

  return async (kind, given) => {
    const cursor = given ?? '';
    const [prepare] = preparations;
    if (prepare === undefined) return kind === 'payments' ? sales(cursor) : subscriptions(cursor);
    const items = await prepare();
    preparations.shift();
    return { items, next: cursor };
  };
}

/** The other lists are still worth reading when Paddle refuses this one. */
function tolerantly(list: string, take: () => Promise<Entity[]>): () => Promise<Entity[]> {
  return () =>
    take().catch((error) => (isDefiniteRefusal(error) ? [unreadable(list, error)] : Promise.reject(error)));
}

function isDefiniteRefusal(error: unknown): boolean {
  return error instanceof ProviderRefusal && error.retryAfterMs === null;
}

function idIn(row: unknown, field: string): string {
  return (isRecord(row) && listedId.safeParse(row[field]).data) || '';
}

function unreadable(id: string, error: unknown): Entity {
  return {
    id: id || 'A row with no id',
    translate() {
      throw error;
    },
  };
}

function byAge(a: ListedSale, b: ListedSale): number {
  const age = (sale: ListedSale): string => `${sale.created_at}${sale.order_id.padStart(40, '0')}`;
  return compareText(age(a), age(b));
}
