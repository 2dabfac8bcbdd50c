import { memoryStore } from '@paddlock/adapter-memory';
import { type ChangeSet, DAY_MS } from '@paddlock/domain/ports';
import { WriteLog } from '../../support/write-log.ts';
import type { World } from './world.ts';

/** Well within the 90 days for which Paddle keeps its events. */
const OLDEST_BACKUP_MS = 30 * DAY_MS;
const UNSEEN_ACTIONS = /^(moved|held|released|canceled|entered by hand)$/;

/** The moments that the store can be taken back to. */
export class Backups {
  /** Checkouts that a later step of their story depends on, and that no seal brings back. */
  readonly keptAttemptIds = new Set<string>();
  readonly log = new WriteLog();
  private commits: { readonly atMs: number; readonly position: number }[] = [];
  /** What Paddle never saw cannot come back, so no restore goes back past the last such write. */
  private earliest = 0;
  private readonly kept = new Set<string>();
  private readonly world: World;

  constructor(world: World) {
    this.world = world;
  }

  recordCommit(changes: ChangeSet): void {
    this.commits.push({ atMs: this.world.clock.now(), position: this.log.length });
    this.log.addCommit(changes);
    const known = this.kept.size;
    for (const { id, attemptId, checkout, history, ledger } of changes.orders ?? []) {
      if (checkout !== null && this.keptAttemptIds.has(attemptId)) this.kept.add(id);
      for (const { action, at } of history)
        if (UNSEEN_ACTIONS.test(action)) this.kept.add(`${id} ${action} ${at}`);
      // Classic cannot be asked whether it has a refund.
      for (const entry of ledger) if (entry.matchesByAmount) this.kept.add(entry.id);
    }
    for (const { id, claim } of changes.emails ?? []) if (claim !== null) this.kept.add(id);
    if (this.kept.size > known) this.keepAll();
  }

  keepAll(): void {
    this.earliest = this.log.length;
  }

  /** Takes the store back, in place. Returns the commits that it lost. */
  restore(): Promise<ChangeSet[]> {
    const { clock, dice, store } = this.world;
    const { log, earliest } = this;
    const recent = this.commits.find(({ atMs }) => atMs > clock.now() - OLDEST_BACKUP_MS)?.position ?? 0;
    const most = log.length - Math.max(earliest, recent);
    const length =
      log.length - (dice.chance(0.3) ? most : Math.min(most, Math.round(dice.scale(1, most + 1))));
    this.commits = this.commits.filter(({ position }) => position < length);
    return log.rewind(store, memoryStore({ clock }), length);
  }
}
