import { bodyOf, type FakeEvent } from '@paddlock/adapter-paddle/testing';
import { backOffMs, DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '@paddlock/domain/ports';
import { type Cluster, PASSING, tolerate } from './cluster.ts';
import type { World } from './world.ts';

const PADDLE_PATIENCE_MS = 5 * SECOND_MS;
const MOST_TRIES = 60;
/** Types that a seller's notification destination often leaves out. */
const OPTIONAL_TYPES = /^transaction\.(created|ready|billed|updated)$/;

/** Paddle's sender, and the network between it and the nodes. */
export class Webhooks {
  /** Every event that the destination subscribes to. */
  readonly owedIds: string[] = [];
  readonly acknowledgedIds = new Set<string>();
  readonly unreadableIds = new Set<string>();
  private readonly bodies = new Map<string, [FakeEvent, Buffer]>();
  private sent = 0;
  private reconciliationPlanned = false;
  private readonly sendsEveryType: boolean;
  private readonly world: World;
  private readonly cluster: Cluster;

  constructor(world: World, cluster: Cluster) {
    this.world = world;
    this.cluster = cluster;
    this.sendsEveryType = world.dice.chance(world.eventful ? 0.8 : 0.2);
  }

  /** Sends whatever has happened at Paddle since the last call. */
  flush({ deferredByHost = false } = {}): void {
    const { paddle, faults, dice, journal } = this.world;
    journal.note(paddle.events.slice(this.sent), deferredByHost);
    while (this.sent < paddle.events.length) {
      const event = paddle.events[this.sent++];
      if (!this.sendsEveryType && OPTIONAL_TYPES.test(event.type) && !this.billsInvoice(event)) continue;
      this.owedIds.push(event.id);
      if (faults.strikes('dropped webhook')) {
        if (!this.reconciliationPlanned) this.world.spawn(this.reconcileLater());
        continue;
      }
      const body = Buffer.from(bodyOf(event));
      do {
        const delayMs = faults.strikes('late webhook') ? dice.scale(20, 3 * DAY_MS) : dice.fraction() * 10;
        this.world.spawn(this.send(event, body, delayMs));
      } while (faults.strikes('duplicate webhook'));
      if (event.provider === 'billing' && faults.strikes('unreadable webhook')) this.sendUnreadable(event);
    }
  }

  /** A seller who sends invoices subscribes to this. */
  private billsInvoice({ type, entityId }: FakeEvent): boolean {
    return (
      type === 'transaction.billed' && this.world.paddle.billing.transactions.get(entityId).termsDays !== null
    );
  }

  /** After a restore. Reconciliation brings back all but the unreadable, and a seller may replay some too. */
  recover(lostIds: readonly string[]): void {
    const { dice } = this.world;
    const replayedShare = dice.pick([0, 0, 0.5, 1]);
    for (const id of lostIds) {
      if (!this.bodies.has(id) || !(this.unreadableIds.has(id) || dice.chance(replayedShare))) continue;
      this.world.spawn(this.send(...this.bodies.get(id), dice.scale(SECOND_MS, HOUR_MS)));
    }
    this.world.spawn(this.reconcileLater());
  }

  private sendUnreadable(event: FakeEvent): void {
    const id = `${event.id}x`;
    this.unreadableIds.add(id);
    const body = Buffer.from(JSON.stringify({ ...event.payload(), event_id: id, data: { id: 7 } }));
    this.world.spawn(this.send({ ...event, id }, body, this.world.dice.fraction() * 10));
  }

  private async send(event: FakeEvent, body: Buffer, delayMs: number): Promise<void> {
    const { provider, id, type } = event;
    this.bodies.set(id, [event, body]);
    const { clock, trace } = this.world;
    await clock.sleep(delayMs);
    for (let attempt = 1; attempt <= MOST_TRIES; attempt++) {
      const receipt = await new Promise((resolve, reject) => {
        const cancel = clock.after(PADDLE_PATIENCE_MS, () => resolve(null));
        this.cluster
          .once((paddlock) => paddlock.receiveWebhook(provider, { body, header: () => null }))
          .catch(tolerate(...PASSING))
          .then(resolve, reject)
          .then(cancel);
      });
      if (receipt !== null) {
        this.acknowledgedIds.add(id);
        return trace.count('webhooks', `${type} ${id}`);
      }
      await clock.sleep(backOffMs(attempt, SECOND_MS, HOUR_MS));
    }
    throw new Error(`Paddle gave up on ${id} after ${MOST_TRIES} tries`);
  }

  private async reconcileLater(): Promise<void> {
    const { clock, dice, trace } = this.world;
    this.reconciliationPlanned = true;
    await clock.sleep(dice.scale(10 * MINUTE_MS, 2 * DAY_MS));
    this.reconciliationPlanned = false;
    await this.cluster.insist(async (paddlock) => {
      const report = await paddlock.reconcile().catch(tolerate('conflict'));
      return report?.complete ? report : null;
    });
    trace.count('reconciliation');
  }
}
