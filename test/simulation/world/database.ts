import { type ChangeSet, MINUTE_MS, SECOND_MS, WriteConflict } from '@paddlock/domain/ports';
import type { Call } from '../intercept.ts';
import { Backups } from './backups.ts';
import type { World } from './world.ts';

export const BATCH_SIGHTS = [
  'batch with a contended key',
  'batch with an unreadable event',
  'batch with a row that fails',
  'batch with two events of one order',
  'write conflict',
];

const MOST_RESTORES = 3;

/** The store's side of each call: the faults that are the same for every node, and what the batches held. */
export class Database {
  onCommit: (changes: ChangeSet) => void = () => {};
  /** Called when the database is back, with the commits that it has lost. */
  onRestore: (lost: ChangeSet[]) => void = () => {};
  readonly backups: Backups;
  /** The subject of every notice that was ever committed. */
  readonly subjects = new Map<string, string>();
  private restores = 0;
  private mayRestore = true;
  private down = false;
  /** A restore breaks every connection. */
  private liveSessions = new WeakSet<object>();
  private readonly refusedSessions = new WeakSet<object>();
  private readonly failingUntilMs = new Map<string, number>();
  private readonly world: World;

  constructor(world: World) {
    this.world = world;
    this.backups = new Backups(world);
  }

  async answer(call: Call): Promise<unknown> {
    const { name, args, target } = call;
    const broken = 'commit' in target && !this.liveSessions.has(target);
    if (name !== 'close' && (this.down || broken)) throw new Error('The database has gone away');
    if (name === 'tryLock') return this.tryLock(call);
    if (name === 'commit') return this.commit(call);
    if (name.startsWith('settings.')) this.backups.log.addSettingCall(name.split('.')[1], args);
    const result = await call.proceed();
    if (name === 'session') this.liveSessions.add(result as object);
    return result;
  }

  private async goBackInTime(): Promise<void> {
    const { clock, dice } = this.world;
    // Long enough for some of what is about to be lost to reach the host.
    await clock.sleep(dice.scale(1, 10 * MINUTE_MS));
    this.down = true;
    this.liveSessions = new WeakSet();
    const lost = await this.backups.restore();
    await clock.sleep(dice.scale(30 * SECOND_MS, 10 * MINUTE_MS));
    this.down = false;
    this.mayRestore = this.restores < MOST_RESTORES;
    this.onRestore(lost);
  }

  private async tryLock({ args, target, proceed }: Call): Promise<boolean[]> {
    // The caller believes that it has the locks, and anyone else can take them.
    if (this.world.faults.strikes('lost lock')) return (args[0] as string[]).map(() => true);
    const granted = (await proceed()) as boolean[];
    if (granted.includes(false)) this.refusedSessions.add(target);
    // As MySQL's sessions do, so that reads made ahead of a refusal are simulated too.
    if (this.world.dice.chance(0.5)) (args[1] as (() => void) | undefined)?.();
    return granted;
  }

  private async commit({ args, target, proceed }: Call): Promise<void> {
    const { clock, dice, faults, trace } = this.world;
    const changes = args[0] as ChangeSet;
    const { events = [] } = changes;
    for (const { id } of events) {
      if (faults.strikes('row that fails its commit'))
        this.failingUntilMs.set(id, clock.now() + dice.scale(10, 30 * SECOND_MS));
      if ((this.failingUntilMs.get(id) ?? 0) <= clock.now()) continue;
      if (events.length > 1) trace.count('batch with a row that fails');
      throw new Error(`The row of ${id} cannot be written`);
    }
    try {
      await proceed();
    } catch (error) {
      if (error instanceof WriteConflict) trace.count('write conflict');
      else this.world.fail(error);
      throw error;
    }
    if (this.refusedSessions.has(target)) trace.count('batch with a contended key');
    if (events.length > 1) {
      const orderIds = events.map(({ orderId }) => orderId).filter(Boolean);
      if (new Set(orderIds).size < orderIds.length) trace.count('batch with two events of one order');
      if (events.some(({ status }) => status === 'failed')) trace.count('batch with an unreadable event');
    }
    this.backups.recordCommit(changes);
    for (const { id, subject } of changes.notices ?? []) this.subjects.set(id, subject);
    this.onCommit(changes);
    if (changes.notices?.length && this.mayRestore && faults.strikes('database goes back in time')) {
      this.mayRestore = false;
      this.restores += 1;
      this.world.spawn(this.goBackInTime());
    }
  }
}
