// A sale never waits for its customer, and the webhook does not even look for it. This chore follows the
// inbox instead, and asks Paddle for the customers whose own event has not come.

import type { CustomerRecord, CustomerRef } from '../../model/customer.ts';
import { customerKey } from '../../model/keys.ts';
import { boughtAtOf, type SaleRecord } from '../../model/sale-terms.ts';
import { CURSOR_PREFIX } from '../../ports/setting-store.ts';
import type { Store } from '../../ports/store.ts';
import { staysErased } from '../../rules/customers/record-customer.ts';
import { ProviderRefusal } from '../../values/errors.ts';
import { byId } from '../../values/lists.ts';
import type { Page, PageQuery } from '../../values/page.ts';
import { HOUR_MS, type Instant, SECOND_MS } from '../../values/time.ts';
import type { Chore } from '../chores/chores.ts';
import { applyFacts } from '../shared/apply-facts.ts';
import type { ForBooking, Needs } from '../shared/needs.ts';
import { saved } from '../shared/saved.ts';
import { customersOn } from './read-customers.ts';

const LONGEST_REST_MS = HOUR_MS;
const INTERVAL_MS = 15 * SECOND_MS;
/** One a second is a quarter of Paddle's limit. Reconciliation may take half, and refunds need the rest. */
const CALLS_PER_RUN = 15;
/** Time for the customer's event to come, and for any commit that began earlier to end. */
const GRACE_MS = 15 * SECOND_MS;
const ROWS_PER_READ = 200;

type Source = 'inbox' | 'orders' | 'subscriptions';

/** New sales are found by their events. Those from before the chore's first run are read once. */
const SOURCES: readonly Source[] = ['inbox', 'orders', 'subscriptions'];
const READ_THROUGH = 'done';

export function customerFetchingChore(needs: Needs<ForBooking>): Chore {
  const { database, providers, clock, logger } = needs;
  const state = saved<{ beganAtMs: number; restsUntilMs: number }>(database, 'customer-fetching');
  let callsLeft = 0;

  /** Returns false when this run has no calls left for some of them. */
  async function fetchMissing(sales: readonly SaleRecord[], stop: AbortSignal): Promise<boolean> {
    const ours = sales.filter((sale) => !isAnotherStores(sale));
    const keys = new Set(ours.flatMap(customersOn).map(([key]) => key));
    const stored = await database.use(({ customers }) => customers.get([...keys]));
    const known = byId(stored);
    for (const sale of ours) {
      const boughtAt = purchaseTimeOf(sale);
      for (const [key, ref] of customersOn(sale)) {
        if (!keys.has(key) || !isMissing(known.get(key), boughtAt)) continue;
        if (stop.aborted || callsLeft === 0) return false;
        keys.delete(key);
        await fetchOne(key, ref, boughtAt);
      }
    }
    return true;
  }

  async function fetchOne(key: string, ref: CustomerRef, boughtAt: Instant | undefined): Promise<void> {
    const gateway = providers.findGateway(ref.provider);
    if (gateway?.findCustomer === undefined || ref.customerId === null) return;
    callsLeft -= 1;
    const fact = await gateway.findCustomer(ref.customerId);
    if (fact !== null) await applyFacts(needs, [{ ...fact, boughtAt }]);
    else {
      await needs.engine.change({
        keys: [customerKey(key)],
        decide(books) {
          books.customers.get(key).unknownAtProvider = true;
        },
      });
    }
  }

  /** Returns false when it had to stop short. */
  async function readOn(source: Source, beganAtMs: number, stop: AbortSignal): Promise<boolean> {
    const cursor = saved<string>(database, `${CURSOR_PREFIX}:customers:${source}`);
    for (let after = (await cursor.read()) ?? undefined; after !== READ_THROUGH; ) {
      const query = { limit: ROWS_PER_READ, after };
      const { data, next } = await database.use<Page<SaleRecord>>((store) =>
        source === 'inbox'
          ? salesOfEvents(store, query, beganAtMs - GRACE_MS, clock.now() - GRACE_MS)
          : store[source].list(query),
      );
      if (!(await fetchMissing(data, stop)) || stop.aborted) return false;
      // The inbox has no end, so its last page is read again next time.
      if (next === null && source === 'inbox') break;
      after = next ?? READ_THROUGH;
      await cursor.write(after);
    }
    return true;
  }

  async function catchUp(stop: AbortSignal): Promise<void> {
    const { beganAtMs, restsUntilMs } = (await state.read()) ?? {
      beganAtMs: clock.now(),
      restsUntilMs: null,
    };
    if (restsUntilMs === null) await state.write({ beganAtMs, restsUntilMs: 0 });
    else if (clock.now() < restsUntilMs && restsUntilMs <= clock.now() + LONGEST_REST_MS) return;
    callsLeft = CALLS_PER_RUN;
    try {
      for (const source of SOURCES) if (!(await readOn(source, beganAtMs, stop))) return;
    } catch (error) {
      if (!(error instanceof ProviderRefusal)) throw error;
      await state.write({
        beganAtMs,
        restsUntilMs: clock.now() + Math.min(error.retryAfterMs ?? Infinity, LONGEST_REST_MS),
      });
      const hint = error.retryAfterMs === null ? '. The API key needs customer.read' : '';
      logger.warn({ providerCode: error.providerCode }, `Paddle refused to give a customer${hint}`);
    }
  }

  const canAsk = providers.all.some(({ gateway }) => gateway?.findCustomer !== undefined);
  return { name: 'fetch-customers', intervalMs: canAsk ? INTERVAL_MS : 0, run: catchUp };
}

function isMissing(customer: CustomerRecord | undefined, boughtAt: Instant | undefined): boolean {
  if (customer === undefined) return true;
  return customer.email === null && !customer.unknownAtProvider && !staysErased(customer, boughtAt);
}

function isAnotherStores(sale: SaleRecord): boolean {
  return 'payments' in sale
    ? sale.payments.some(({ parked }) => parked?.status === 'ignored')
    : sale.account === null;
}

function purchaseTimeOf(sale: SaleRecord): Instant | undefined {
  const payment = 'payments' in sale && sale.kind === 'purchase' ? sale.payments[0] : undefined;
  return (payment && boughtAtOf(payment)) ?? undefined;
}

/** A page of the inbox that holds an event from after `untilMs` counts as its last. */
async function salesOfEvents(
  store: Store,
  query: PageQuery,
  fromMs: number,
  untilMs: number,
): Promise<Page<SaleRecord>> {
  const { data, next } = await store.inbox.list(query);
  const old = data.filter(({ receivedAt }) => Date.parse(receivedAt) <= untilMs);
  const events = old.filter(({ receivedAt }) => Date.parse(receivedAt) >= fromMs);
  const idsOf = (ids: (string | null)[]): string[] => [...new Set(ids)].filter((id) => id !== null);
  // A payment that waits for its checkout has no order yet, so its transaction leads the way.
  const links = await store.links.get(
    idsOf(events.map((each) => (each.orderId ? null : each.transactionId))),
  );
  const orders = await store.orders.get(idsOf([...events, ...links].map(({ orderId }) => orderId)));
  const subscriptions = await store.subscriptions.get(idsOf(events.map((event) => event.subscriptionId)));
  return { data: [...orders, ...subscriptions], next: old.length === data.length ? next : null };
}
