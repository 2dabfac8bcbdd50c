import { type FakePaddle, fakePaddle } from '@paddlock/adapter-paddle/testing';
import { Dice } from '../simulation/world/dice.ts';
import { openSql } from '../support/sql.mjs';
import { API_TOKEN, Crowd } from './crowd.ts';
import { type ClusterName, type StoreName, startDatabase } from './database.ts';
import { faultsFor, type Stage, type Strike, SURGE, strike } from './faults.ts';
import { Fleet } from './fleet.ts';
import { startHost } from './host.ts';
import { judge, type Problem } from './judge.ts';
import { cameTrue } from './patience.ts';
import { recoveriesOf } from './recovery.ts';
import type { Subject } from './subjects.ts';

const CHECKOUTS_PER_ROUND = 1700;
const TRIES_PER_FAULT = 4;
/** Enough for each of four faults to use all its tries. */
export const FEWEST_CHECKOUTS = 4 * TRIES_PER_FAULT * SURGE;

export interface NightOptions {
  readonly checkouts: number;
  readonly store: StoreName;
  /** Takes the place of `store`. */
  readonly cluster?: ClusterName;
  /** Fixes the baskets, ids and choice of victims. The timing is real, so no two nights are the same. */
  readonly seed: number;
}

export type Night = Awaited<ReturnType<typeof runNight>>;

export async function runNight(subject: Subject, { checkouts, store, cluster, seed }: NightOptions) {
  const paddle = fakePaddle({ seed });
  const database = await startDatabase(store, cluster);
  const sql = openSql(database.url);
  const host = await startHost();
  // Reconciling with Paddle would hide what the night breaks, so only a lossy failover gets the API.
  const reconciles = cluster === 'postgres';
  if (reconciles) await paddle.listen();
  const { PADDLE_API_KEY, PADDLE_API_URL } = paddle.env;
  const env = {
    ...host.env,
    PADDLOCK_DATABASE_URL: database.url,
    PADDLOCK_PORT: '0',
    PADDLOCK_API_TOKEN: API_TOKEN,
    PADDLE_ENVIRONMENT: 'sandbox',
    PADDLE_WEBHOOK_SECRET: paddle.billingOptions.webhookSecrets[0],
    ...(reconciles && { PADDLE_API_KEY, PADDLE_API_URL }),
  };
  const fleet = new Fleet(subject.nodeArguments, { cwd: database.folder, env });
  try {
    for (const table of subject.tables) await sql.query(table);
    await fleet.startAll();
    const startedAtMs = Date.now();
    const crowd = new Crowd({ paddle, fleet, dice: new Dice(seed), size: checkouts });
    const stage = { database, fleet, crowd, subject, dice: new Dice(seed + 1) };
    const { strikes, misses } = await sellThroughFaults(stage, checkouts);
    const books = { url: database.url, sql, fleet, strikes };
    if (reconciles) await cameTrue(() => hasEveryEvent(sql, paddle));
    const drained = await cameTrue(() => subject.isDrained(books));
    const tookMs = Date.now() - startedAtMs;

    const { purchases } = crowd;
    const spoilers = [...misses, ...fleet.crashes];
    if (!drained) spoilers.push('The notices never drained');
    if (host.heard.forged > 0)
      spoilers.push(`${host.heard.forged} notices failed the host's signature check`);
    const problems: Problem[] = [
      ...judge({ paddle, host, purchases, strikes, orders: await subject.readOrders(books) }),
      ...(await subject.inspect(books, purchases)),
      ...spoilers.map((detail) => ({ kind: 'spoiled night' as const, detail })),
    ];
    const recoveries = recoveriesOf(purchases, strikes, host);
    return { subject, purchases, strikes, problems, recoveries, tookMs, repeatedNotices: host.heard.repeats };
  } finally {
    await fleet.stop();
    await host.stop();
    await paddle.close();
    await sql.close();
    await database.stop();
  }
}

async function hasEveryEvent(sql: ReturnType<typeof openSql>, paddle: FakePaddle): Promise<boolean> {
  const [{ stored }] = await sql.query('SELECT COUNT(*) AS stored FROM paddlock_events');
  return stored >= paddle.events.length;
}

/** Gives each fault an equal share of the buyers, and repeats one that hit nothing. */
async function sellThroughFaults(stage: Stage, checkouts: number) {
  const { crowd, database } = stage;
  const rounds = Math.max(1, Math.round(checkouts / CHECKOUTS_PER_ROUND));
  const faults = Array.from({ length: rounds }, () => faultsFor(database)).flat();
  const share = checkouts / faults.length;
  const reserve = TRIES_PER_FAULT * SURGE;
  const strikes: Strike[] = [];
  const misses: string[] = [];

  for (const [index, fault] of faults.entries()) {
    const endOfShare = Math.floor((index + 1) * share);
    await crowd.arriveUpTo(endOfShare - reserve - (share - reserve) * 0.75);
    const arriving = crowd.arriveUpTo(endOfShare - reserve);
    let tries = 0;
    do strikes.push(await strike(fault, stage));
    while (!strikes.at(-1).hit && ++tries < TRIES_PER_FAULT);
    if (tries === TRIES_PER_FAULT) misses.push(`"${fault}" hit nothing in ${tries} tries`);
    await arriving;
    await crowd.arriveUpTo(endOfShare);
  }
  await crowd.finished();
  return { strikes, misses };
}
