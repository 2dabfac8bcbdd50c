import { type ChangeSet, DAY_MS, HOUR_MS, SECOND_MS } from '@paddlock/domain/ports';
import { type Cluster, PASSING, tolerate } from './cluster.ts';
import { HANDLER_KEYS } from './host.ts';
import type { World } from './world.ts';

/** Calls `runDue` when the store has something due, so that months pass without idle polling. */
export class DueWork {
  private plannedAtMs = Infinity;
  private cancelPlan = () => {};
  private readonly delayMs: number;
  private readonly world: World;
  private readonly cluster: Cluster;

  constructor(world: World, cluster: Cluster) {
    this.world = world;
    this.cluster = cluster;
    this.delayMs = world.dice.scale(20, 10 * SECOND_MS);
  }

  noticeCommit({ notices = [], orders = [], subscriptions = [] }: ChangeSet): void {
    if (notices.length > 0) this.plan(0);
    for (const { dueAtMs } of [...orders, ...subscriptions]) if (dueAtMs !== null) this.plan(dueAtMs);
  }

  private plan(dueAtMs: number): void {
    const { clock, dice } = this.world;
    const waitMs = Math.max(0, dueAtMs - clock.now());
    // A refund that Paddle never confirms is always due this far ahead. The end of a grace can wait too.
    const delayMs = waitMs > 2 * HOUR_MS ? 10 * DAY_MS : waitMs + this.delayMs;
    if (clock.now() + delayMs >= this.plannedAtMs) return;
    this.cancelPlan();
    this.plannedAtMs = clock.now() + delayMs;
    this.cancelPlan = clock.after(delayMs, () => {
      this.plannedAtMs = Infinity;
      do this.world.spawn(this.run());
      while (dice.chance(0.2));
    });
  }

  async run(): Promise<void> {
    await this.cluster.once((paddlock) => paddlock.runDue()).catch(tolerate(...PASSING));
    const { orders, subscriptions, outbox } = this.world.store;
    if ((await outbox.unrouted(1)).length > 0) this.plan(0);
    const soonest = [
      ...(await orders.due(Infinity, 1)),
      ...(await subscriptions.due(Infinity, 1)),
      ...(await outbox.due(HANDLER_KEYS, Infinity, 1)),
    ];
    for (const { dueAtMs } of soonest) this.plan(Math.max(dueAtMs, this.world.clock.now() + SECOND_MS));
  }
}
