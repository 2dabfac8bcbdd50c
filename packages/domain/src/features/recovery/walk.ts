import type { EntityKind, ListReader, ProviderEvent, ProviderHistory, Span } from '../../ports/provider.ts';
import { messageOf, PaddlockError, ProviderRefusal } from '../../values/errors.ts';
import type { Mode } from '../shared/dry-run.ts';
import type { ForBooking, Needs } from '../shared/needs.ts';
import { saved } from '../shared/saved.ts';
import { Bookkeeper, isBefore } from './bookkeeper.ts';
import { isRateLimit, type Pacer } from './pacer.ts';
import { noCounts, type ProviderRecovery, type RecoveryProgress } from './report.ts';

export type Step = 'undelivered' | EntityKind | 'events';

/** What is left of a run. Saved after each page, it is all that another process needs to carry on. */
export interface Position extends Span {
  readonly steps: readonly Step[];
  /** Within the first of the steps. */
  readonly cursor: string | null;
  /** The greatest event id read so far, by this run or an earlier one. */
  readonly greatestId?: string | undefined;
  /** Events before this are not booked at all. */
  readonly skipsBeforeMs: number;
  /** How many sales were skipped so far. Absent where they are not counted. */
  readonly leftAlone?: number | undefined;
  /** What happened before this is booked without notices. */
  readonly historyEndsMs: number;
  /** The run began with a gap, and so does not rely on events that are about to expire. */
  readonly coversGap: boolean;
}

/** One call's work on one provider. */
export interface Run {
  readonly needs: Needs<ForBooking>;
  readonly history: ProviderHistory;
  readonly pacer: Pacer;
  readonly report: ProviderRecovery;
  readonly mode: Mode;
  readonly firstRunMs: number;
  readonly stop: AbortSignal;
  readonly onProgress: ((progress: RecoveryProgress) => void) | undefined;
}

/** Reads and books every page from the position on. A position is saved only once all before it is booked. */
export async function walk(
  run: Run,
  start: Position,
  save: (left: Position) => Promise<void>,
): Promise<void> {
  const bookkeeper = new Bookkeeper(run.needs, run.report, start.historyEndsMs, run.mode);
  const lists = run.history.openLists?.(start.untilMs, run.needs.settings.products ?? []);
  const turnPage = pageTurner(run);
  await turnPage();
  let position = start;
  for (let [step] = position.steps; step !== undefined; [step] = position.steps) {
    const moved = await bookPage(run, bookkeeper, lists, step, position);
    position = { ...position, ...moved, steps: position.steps.slice(moved.cursor === null ? 1 : 0) };
    await turnPage();
    await save(position);
  }
}

/**
 * A restore during a run takes away what the run has booked, so its position must not be saved. The run
 * counts its pages in the database, and stops when the count there is not its own.
 */
function pageTurner({ needs, mode }: Run): () => Promise<void> {
  const stored = saved<string>(needs.database, 'recovery-page');
  const startedAtMs = needs.clock.now();
  let pages = 0;
  return async () => {
    if (mode !== 'write') return;
    if (pages > 0 && (await stored.read()) !== `${startedAtMs} ${pages}`)
      throw new PaddlockError(
        'unavailable',
        'The database was restored, or another run took over. Run it again',
      );
    pages += 1;
    await stored.write(`${startedAtMs} ${pages}`);
  };
}

async function bookPage(
  run: Run,
  bookkeeper: Bookkeeper,
  lists: ListReader | undefined,
  step: Step,
  position: Position,
): Promise<Pick<Position, 'cursor' | 'greatestId' | 'leftAlone'>> {
  const { needs, history, pacer, report, stop, onProgress } = run;
  const { provider } = report;
  const { cursor, untilMs } = position;
  const subject = step === 'undelivered' ? 'events' : step;
  report.counts[subject] ??= noCounts();
  const counts = report.counts[subject];
  const tell = (waitMs: number): void => onProgress?.({ provider, subject, counts: { ...counts }, waitMs });
  const paced = <Result>(read: () => Promise<Result>): Promise<Result> =>
    pacer.call(read, { stop, onWait: tell });

  let next: string | null = null;
  let { greatestId = '', leftAlone } = position;
  if (step === 'undelivered') {
    const page = await paced(() => history.undelivered(untilMs, cursor)).catch((error: unknown) => {
      if (!(error instanceof ProviderRefusal) || isRateLimit(error)) throw error;
      report.warnings.push(
        `Could not ask which webhooks are still being retried, so any of history will bring no notice. ${messageOf(error)}`,
      );
      return { items: [], next: null };
    });
    await bookkeeper.events(page.items, counts, true);
    next = page.next;
  } else if (step === 'events') {
    const page = await paced(() => history.events(position, cursor));
    const isSkipped = ({ occurredAt }: ProviderEvent): boolean =>
      isBefore(occurredAt, position.skipsBeforeMs);
    await bookkeeper.events(
      page.items.filter((event) => !isSkipped(event)),
      counts,
      false,
    );
    if (leftAlone !== undefined)
      leftAlone += await bookkeeper.countUnbookedSales(page.items.filter(isSkipped));
    for (const { id } of page.items) if (id > greatestId) greatestId = id;
    next = page.next;
  } else if (history.entities) {
    const { entities } = history;
    const page = await paced(() => entities(step, cursor)).catch((error: unknown) => {
      // A key made for version 0.1 may not read customers, and the money matters more.
      if (step !== 'customers' || !(error instanceof ProviderRefusal) || isRateLimit(error)) throw error;
      report.warnings.push(
        `Could not list the customers. The API key needs customer.read. ${messageOf(error)}`,
      );
      return { items: [], next: null };
    });
    await bookkeeper.entities(page.items, counts);
    next = page.next;
  } else if (lists) {
    const page = await paced(() => lists(step, cursor));
    // The host is to hear of a later sale, and its event says more than its row.
    await bookkeeper.entities(page.items, counts, Math.max(position.historyEndsMs, position.fromMs));
    next = page.next;
  }

  // Left waiting, these would be fetched later as live sales, and the host told of them.
  const gateway = history.entities && needs.providers.findGateway(provider);
  for (const transactionId of bookkeeper.lacking) {
    const facts = gateway ? await paced(() => gateway.findTransaction(transactionId)) : [];
    await bookkeeper.facts(
      facts.filter(({ type }) => type === 'payment' || type === 'bill'),
      true,
    );
    bookkeeper.lacking.delete(transactionId);
  }
  tell(0);
  return { cursor: next, greatestId, leftAlone };
}
