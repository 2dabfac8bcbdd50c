import pLimit from 'p-limit';
import { type Delivery, isUnfinished } from '../../model/notice-record.ts';
import { PaddlockError } from '../../values/errors.ts';
import { backOffMs } from '../../values/time.ts';
import { pause } from '../../values/waiting.ts';
import type { Needs } from '../shared/needs.ts';
import type { Handlers } from './handlers.ts';
import { wake } from './reservations.ts';
import { writeDeliveries } from './write-deliveries.ts';

/** About 3 s in all, which is inside a reservation's margin. */
const MOST_TRIES = 14;
const LONGEST_PAUSE_MS = 500;

interface Round {
  readonly outcomes: Delivery[];
  readonly subjects: Set<string>;
  /** Gives the outcomes whose locks were taken. */
  readonly done: Promise<readonly Delivery[]>;
}

type AcknowledgerNeeds = Needs<'database' | 'clock'>;

/** Records what handlers did. Outcomes that come while one commit is in flight share the next. */
export class Acknowledger {
  private readonly needs: AcknowledgerNeeds;
  private readonly handlers: Handlers;
  private gathering: Round | null = null;
  private readonly oneAtATime = pLimit(1);

  constructor(needs: AcknowledgerNeeds, handlers: Handlers) {
    this.needs = needs;
    this.handlers = handlers;
  }

  /** Writes the outcome, unless the handler's own transaction has, and wakes the notices behind it. */
  async acknowledge(outcome: Delivery, alreadyWritten: boolean): Promise<void> {
    for (let tries = 1; tries <= MOST_TRIES; tries += 1) {
      this.gathering ??= this.nextRound();
      if (!alreadyWritten) this.gathering.outcomes.push(outcome);
      if (!isUnfinished(outcome)) this.gathering.subjects.add(outcome.subject);
      if (!(await this.gathering.done).includes(outcome)) return;
      // Most often a worker that read the delivery before we reserved it, and is about to find that out.
      await pause(this.needs.clock, backOffMs(tries, 2, LONGEST_PAUSE_MS));
    }
    throw new PaddlockError('lock_timeout', 'Another process keeps the delivery locked');
  }

  /** Makes due the deliveries of these subjects that nothing holds back any more. */
  async wake(subjects: readonly string[]): Promise<void> {
    if (subjects.length === 0) return;
    const { database, clock } = this.needs;
    const keys = [...this.handlers.byKey.keys()];
    const firsts = await database.use(({ outbox }) => outbox.firstUnfinished(subjects, keys));
    await writeDeliveries(database, wake(firsts, this.handlers, clock.now()));
  }

  private nextRound(): Round {
    const outcomes: Delivery[] = [];
    const subjects = new Set<string>();
    const done = this.oneAtATime(async () => {
      this.gathering = null;
      const { taken } = await writeDeliveries(this.needs.database, outcomes);
      await this.wake([...subjects]);
      return taken;
    });
    return { outcomes, subjects, done };
  }
}
