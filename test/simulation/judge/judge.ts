import { createPaddlock, silentLogger } from '@paddlock/domain';
import { allRows, DAY_MS } from '@paddlock/domain/ports';
import type { Stage } from '../histories/sale.ts';
import type { Host } from '../world/host.ts';
import { accountCasesOf } from './accounts-model.ts';
import { checkEntitlements, checkOrders, checkSubscriptions, same } from './books.ts';
import { checkCustomers } from './customers.ts';
import { holdingsOf } from './holdings.ts';
import { modelOf } from './model.ts';
import { checkNotices } from './notices.ts';
import { checkRefunds } from './refunds.ts';

/** Throws at the first difference between the books and the model. */
export async function judge(stage: Stage, host: Host, startedAtMs: number): Promise<void> {
  const { store, clock, paddle, journal, dice } = stage.world;
  const paddlock = createPaddlock({ store, clock, logger: silentLogger });
  const books = {
    orders: await allRows((page) => paddlock.listOrders(page)),
    subscriptions: await allRows((page) => paddlock.listSubscriptions(page)),
    openCases: await allRows((page) => paddlock.listCases({ ...page, status: 'open' })),
  };
  const holdings = holdingsOf(paddle, journal);
  const model = modelOf(stage.sales, holdings, clock.now());
  model.openCases.push(...accountCasesOf(stage.sales, holdings, model));
  const restored = 'database goes back in time' in stage.world.trace.counts;
  const found = books.openCases.map(({ kind, reference }) => `${kind} ${reference}`);
  model.openCases.push(...model.casesOfCommands.filter((each) => !restored || found.includes(each)));
  await checkDrained(stage);
  await checkOrders(paddlock, books, model);
  checkSubscriptions(books, model);
  checkRefunds(stage, books, holdings);
  await checkEntitlements(paddlock, model, startedAtMs + dice.whole(0, 120) * DAY_MS);
  if (stage.world.eventful)
    await checkEntitlements(paddlock, model, clock.now() + dice.whole(0, 60) * DAY_MS);
  await checkCustomers(paddlock, stage.sales, paddle);
  await checkNotices(stage, host, books);
  same('audit findings', (await paddlock.audit()).findings, []);
}

async function checkDrained({ world: { store }, webhooks, cluster }: Stage): Promise<void> {
  const events = await allRows((page) => store.inbox.list(page));
  const idsOf = (wanted: string) => events.filter(({ status }) => status === wanted).map(({ id }) => id);
  const keptIds = new Set(events.map(({ id }) => id));
  same(
    'acknowledged events that were not kept',
    [...webhooks.acknowledgedIds].filter((id) => !keptIds.has(id)),
    [],
  );
  same(
    'events that never arrived',
    webhooks.owedIds.filter((id) => !keptIds.has(id)),
    [],
  );
  same('waiting events', idsOf('waiting'), []);
  same('failed events', idsOf('failed').sort(), [...webhooks.unreadableIds].sort());
  same('unrouted notices', await store.outbox.unrouted(1), []);
  for (const status of ['pending', 'dead'] as const)
    same(`${status} deliveries`, (await store.outbox.listDeliveries({ status, limit: 1 })).data, []);
  same('sessions left open', cluster.nodes.flatMap(({ holders }) => [...holders]).length, 0);
}
