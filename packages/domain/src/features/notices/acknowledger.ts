import pLimit from 'p-limit';
import { type Delivery, isUnfinished } from '../../model/notice-record.ts';
import type { Needs } from '../shared/needs.ts';
import { wake } from './claims.ts';
import type { Handlers } from './handlers.ts';
import { writeDeliveries } from './write-deliveries.ts';

interface Round {
  readonly outcomes: Delivery[];
  readonly subjects: Set<string>;
  readonly done: Promise<void>;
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
  acknowledge(outcome: Delivery, alreadyWritten: boolean): Promise<void> {
    this.gathering ??= this.nextRound();
    if (!alreadyWritten) this.gathering.outcomes.push(outcome);
    if (!isUnfinished(outcome)) this.gathering.subjects.add(outcome.subject);
    return this.gathering.done;
  }

  private nextRound(): Round {
    const outcomes: Delivery[] = [];
    const subjects = new Set<string>();
    const done = this.oneAtATime(async () => {
      this.gathering = null;
      await writeDeliveries(this.needs.database, outcomes);
      const unfinished = await this.needs.database.use(({ outbox }) => outbox.unfinished([...subjects]));
      await writeDeliveries(this.needs.database, wake(unfinished, this.handlers, this.needs.clock.now()));
    });
    return { outcomes, subjects, done };
  }
}
