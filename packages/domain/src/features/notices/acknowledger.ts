import type { Core } from '../../core.ts';
import { type Delivery, isUnfinished } from '../../model/notice-record.ts';
import { wake } from './claims.ts';
import type { Handlers } from './handlers.ts';
import { writeDeliveries } from './write-deliveries.ts';

interface Round {
  readonly outcomes: Delivery[];
  readonly subjects: Set<string>;
  readonly done: Promise<void>;
}

/** Records what handlers did. Outcomes that come while one commit is in flight share the next. */
export class Acknowledger {
  private readonly core: Core;
  private readonly handlers: Handlers;
  private gathering: Round | null = null;
  private previous: Promise<unknown> = Promise.resolve();

  constructor(core: Core, handlers: Handlers) {
    this.core = core;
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
    const done = this.previous.then(async () => {
      this.gathering = null;
      await writeDeliveries(this.core, outcomes);
      const unfinished = await this.core.withStore(({ outbox }) => outbox.unfinished([...subjects]));
      await writeDeliveries(this.core, wake(unfinished, this.handlers, this.core.clock.now()));
    });
    this.previous = done.catch(() => {});
    return { outcomes, subjects, done };
  }
}
