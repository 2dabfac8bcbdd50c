import { memoryStore } from '@paddlock/adapter-memory';
import { fakePaddle } from '@paddlock/adapter-paddle/testing';
import type { Store } from '@paddlock/domain';
import { DAY_MS } from '@paddlock/domain/ports';
import { Dice } from './dice.ts';
import { type FaultName, Faults } from './faults.ts';
import { Journal } from './journal.ts';
import { Scheduler } from './scheduler.ts';
import { Trace } from './trace.ts';

const EARLIEST_START_MS = Date.parse('2027-01-01T00:00:00Z');

export interface RunOptions {
  readonly print?: (line: string) => void;
  /** A fault that this seed has, whichever others it draws. */
  readonly fault?: FaultName;
}

/** What everything in one run shares. Nothing else may be a source of time or chance. */
export class World {
  /** Every third seed has a few customers and every kind of trouble. The rest sell mostly licences, to many. */
  readonly eventful: boolean;
  readonly dice: Dice;
  readonly clock: Scheduler;
  readonly trace: Trace;
  readonly faults: Faults;
  readonly store: Store;
  readonly paddle: ReturnType<typeof fakePaddle>;
  readonly journal: Journal;
  /** Of requests to Paddle that timed out before they left a paused node. */
  readonly unsentBodies: string[] = [];
  readonly reconcileEveryMs: number;
  /** Rejects with the first error that anything in the run did not expect. */
  readonly broken: Promise<never>;
  fail: (error: unknown) => void;
  private readonly tasks = new Set<Promise<unknown>>();

  constructor(seed: number, { print, fault }: RunOptions = {}) {
    this.eventful = seed % 3 === 0;
    this.dice = new Dice(seed);
    this.clock = new Scheduler(EARLIEST_START_MS + this.dice.whole(0, 730 * DAY_MS));
    this.trace = new Trace(this.clock, print);
    this.faults = new Faults(this.dice, this.trace, this.eventful, fault);
    this.store = memoryStore({ clock: this.clock });
    this.paddle = fakePaddle({ clock: this.clock, seed, autoApproveRefunds: this.dice.chance(0.3) });
    this.journal = new Journal(this.paddle);
    // Reading all of Paddle's history again is slow, so most seeds do it only after a dropped webhook.
    this.reconcileEveryMs = this.eventful && this.dice.chance(0.1) ? DAY_MS : 0;
    this.broken = new Promise((_, reject) => {
      this.fail = reject;
    });
  }

  /** Runs beside its caller. The run does not end before it has. */
  spawn(task: Promise<unknown>): void {
    const tracked = task.then(() => this.tasks.delete(tracked), this.fail);
    this.tasks.add(tracked);
  }

  async idle(): Promise<void> {
    while (this.tasks.size > 0) await Promise.all(this.tasks);
  }
}
