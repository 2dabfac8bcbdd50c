import { inspect } from 'node:util';
import { DAY_MS, HOUR_MS, SECOND_MS } from '@paddlock/domain/ports';
import { playRestore } from './histories/after-restore.ts';
import { decideRefundsLater } from './histories/money-back.ts';
import { playCustomer } from './histories/purchase.ts';
import type { Stage } from './histories/sale.ts';
import { judge } from './judge/judge.ts';
import { Cluster, PASSING, tolerate } from './world/cluster.ts';
import { DueWork } from './world/due-work.ts';
import { Host } from './world/host.ts';
import type { Counts } from './world/trace.ts';
import { Webhooks } from './world/webhooks.ts';
import { type RunOptions, World } from './world/world.ts';

export interface Outcome {
  readonly seed: number;
  readonly traceHash: string;
  readonly counts: Counts;
  /** What went wrong, and the command that replays it. */
  readonly failure: string | null;
}

export const replayCommand = (seed: number, fault?: string) =>
  `npm run simulate -- --seed ${seed} --checkouts 1 --trace${fault ? ` --fault '${fault}'` : ''}`;

/** One shop's whole life. All of it follows from the seed. */
export async function simulate(seed: number, options: RunOptions = {}): Promise<Outcome> {
  const world = new World(seed, options);
  const failure = await world.clock.run(Promise.race([live(world), world.broken])).then(
    () => null,
    (error) =>
      `Seed ${seed} failed: ${error.stack ?? inspect(error)}\nReplay: ${replayCommand(seed, options.fault)}`,
  );
  return { seed, traceHash: world.trace.hash, counts: world.trace.counts, failure };
}

async function live(world: World): Promise<void> {
  const { dice, clock, paddle, faults, trace } = world;
  const startedAtMs = clock.now();
  const host = new Host(world);
  const cluster = new Cluster(world, (node) => host.listenOn(node));
  const webhooks = new Webhooks(world, cluster);
  const dueWork = new DueWork(world, cluster);
  cluster.database.onCommit = (changes) => dueWork.noticeCommit(changes);
  const drama = world.eventful ? dice.scale(0.2, 0.6) : 0.005;
  const customers = world.eventful ? dice.whole(2, 20) : dice.whole(300, 1200);
  const stage: Stage = {
    world,
    cluster,
    webhooks,
    sales: [],
    refundWishes: [],
    takenBackIds: new Set(),
    drama,
  };
  cluster.database.onRestore = (lost) => {
    playRestore(stage, lost);
    world.spawn(dueWork.run());
  };
  const afterApiCall = ({ body }) => {
    webhooks.flush({ deferredByHost: body.proration_billing_mode?.endsWith('next_billing_period') });
    if ('reason' in body) decideRefundsLater(stage);
  };
  paddle.beforeReply('*', afterApiCall, { times: Infinity });

  // What Paddle says happened before the first run is history, and brings no notices.
  await cluster.insist((paddlock) => paddlock.ready());
  await clock.sleep(HOUR_MS);
  cluster.database.backups.keepAll();

  if (dice.chance(0.3)) world.spawn(workInBackground(world, cluster));
  const classicShare = dice.pick([0, 0.5, 0.5, 1]);
  const longestGapMs = dice.scale(0.1, world.eventful ? 50 : 5);
  for (let number = 0; number < customers; number++) {
    trace.count('checkouts');
    world.spawn(playCustomer(stage, dice.chance(classicShare) ? 'classic' : 'billing', number));
    await clock.sleep(dice.fraction() * longestGapMs);
  }
  await world.idle();

  faults.stop();
  // Long enough for the longest back-off, and then for an unconfirmed Classic refund to become a case.
  for (const restMs of [2 * HOUR_MS, 8 * DAY_MS]) {
    await clock.sleep(restMs);
    await dueWork.run();
    await world.idle();
  }
  await judge(stage, host, startedAtMs);
  await paddle.close();
}

/** The resident loop of `serve`, for as long as the rush lasts. */
async function workInBackground({ clock }: World, cluster: Cluster): Promise<void> {
  const nodes = [...cluster.nodes];
  for (const { paddlock } of nodes) paddlock.start();
  await clock.sleep(2 * SECOND_MS);
  await Promise.all(
    nodes.map((node) => node.serve((paddlock) => paddlock.stop()).catch(tolerate(...PASSING))),
  );
}
