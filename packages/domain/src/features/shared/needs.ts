import type { EventEmitter } from 'node:events';
import type { Engine } from '../../engine/engine.ts';
import type { LockProvider } from '../../ports/lock-provider.ts';
import type { Logger } from '../../ports/logger.ts';
import type { TransientCache } from '../../ports/transient-cache.ts';
import type { Books } from '../../rules/books.ts';
import type { Clock } from '../../values/time.ts';
import type { Bell } from '../../values/waiting.ts';
import type { PlanRegister } from '../plans/plan-register.ts';
import type { RestoreWatch } from '../restore/restore-watch.ts';
import type { Settings } from '../set-up/options.ts';
import type { Database } from './database.ts';
import type { Providers } from './providers.ts';
import type { Tallies } from './tallies.ts';

interface Services {
  readonly database: Database;
  readonly engine: Engine<Books>;
  readonly providers: Providers;
  readonly settings: Settings;
  readonly clock: Clock;
  readonly logger: Logger;
  readonly cache: TransientCache;
  /** For the host's mutexes. The engine has its own. */
  readonly locks: LockProvider;
  /** False where the host has replaced them. */
  readonly usesStoreLocks: boolean;
  readonly restores: RestoreWatch;
  readonly planRegister: PlanRegister;
  readonly tallies: Tallies;
  /** Fires when `close` is called. */
  readonly closing: AbortSignal;
  /** Rung when this process makes a notice ready for delivery. */
  readonly noticeBell: Bell;
  /** Emits an order's id when this process commits a change to it. */
  readonly orderChanges: EventEmitter;
}

/** A feature names the services that it uses, and `createPaddlock` hands it just those. */
export type Needs<Name extends keyof Services> = Pick<Services, Name>;

/** The services that it takes to ask Paddle something and book the answer. */
export type ForBooking = 'database' | 'engine' | 'providers' | 'settings' | 'clock' | 'logger';
