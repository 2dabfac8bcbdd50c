import { ENTITY_KINDS } from '../../ports/provider.ts';
import { CLOCKS_DIFFER_BY_MS, DAY_MS, HOUR_MS, instantAt } from '../../values/time.ts';
import { saved } from '../shared/saved.ts';
import { extendCoverage } from './coverage.ts';
import { importedBefore, repeatLostImport } from './import-history.ts';
import { type Position, type Run, type Step, walk } from './walk.ts';

/** Each run reads this much of the last again, for events that were listed late and for clock skew. */
const OVERLAP_MS = HOUR_MS;

/** What a person or a host asked for. The schedule asks for nothing. */
export interface Request {
  readonly sinceMs: number | undefined;
}

interface Reconciliation {
  /** Everything up to here has been read. Null until a first run has finished. */
  readonly throughMs: number | null;
  readonly readThroughId?: string | undefined;
  /** How far back requests have reached. Null until there has been one. */
  readonly requestedFromMs: number | null;
  readonly unfinished: Position | null;
}

const NEVER_RUN: Reconciliation = { throughMs: null, requestedFromMs: null, unfinished: null };

/**
 * Books every event since the last run. Only `since` reaches back to before the database: nothing there
 * tells a missed sale from one that an earlier system fulfilled. The first request counts those sales.
 */
export async function reconcile(run: Run, request: Request | null): Promise<void> {
  const { needs, history, report, firstRunMs } = run;
  await repeatLostImport(run);
  const state = saved<Reconciliation>(needs.database, `reconcile:${report.provider}`);
  let { throughMs, readThroughId, requestedFromMs, unfinished } = (await state.read()) ?? NEVER_RUN;
  // A clock that was ahead wrote this, so the last run's real time is unknown.
  if ((throughMs ?? 0) > needs.clock.now() + CLOCKS_DIFFER_BY_MS) throughMs = needs.clock.now() - DAY_MS;
  const importedBeforeMs = (await importedBefore(run).read()) ?? 0;
  const sinceMs = request?.sinceMs ?? Infinity;
  const walkFrom = (start: Position): Promise<void> =>
    walk(run, { ...start, historyEndsMs: Math.max(start.historyEndsMs, importedBeforeMs) }, (left) => {
      const done = left.steps.length === 0;
      if (done) [throughMs, readThroughId] = [left.untilMs, left.greatestId];
      if (done && left.leftAlone) tellOfLeftAlone(run, left.leftAlone);
      return state.write({ throughMs, readThroughId, requestedFromMs, unfinished: done ? null : left });
    });
  const owedFromMs = (): number => Math.min((throughMs ?? firstRunMs) - OVERLAP_MS, sinceMs);

  // Events that an unfinished run had yet to read may have expired since. A new run sees that as a gap.
  if (unfinished !== null && (unfinished.coversGap || owedFromMs() >= needs.clock.now() - history.keptMs)) {
    report.resumed = true;
    await walkFrom(unfinished);
  }

  const untilMs = needs.clock.now();
  const keptFromMs = untilMs - history.keptMs;
  const hasGap = owedFromMs() < keptFromMs;
  const steps: Step[] = hasGap && history.entities ? [...ENTITY_KINDS, 'events'] : ['events'];
  if (hasGap && !history.entities) {
    report.gap = { startsAt: instantAt(owedFromMs()), endsAt: instantAt(keptFromMs) };
    report.warnings.push(
      `Paddle no longer has the events from ${report.gap.startsAt} to ${report.gap.endsAt}, and they cannot be rebuilt in full. Run \`paddlock import\` for the sales of that time, and check its refunds and cancellations against Paddle's reports`,
    );
  }

  let fromMs = Math.min(owedFromMs(), untilMs - OVERLAP_MS);
  let leftAlone: number | undefined;
  if (request?.sinceMs !== undefined) requestedFromMs = Math.min(requestedFromMs ?? firstRunMs, sinceMs);
  else if (request !== null && requestedFromMs === null) {
    fromMs = Math.min(fromMs, importedBeforeMs);
    // After an import, what is older is history, and is booked with no notice.
    requestedFromMs = importedBeforeMs > 0 ? 0 : firstRunMs;
    leftAlone = 0;
  }
  await walkFrom({
    fromMs: Math.max(fromMs, keptFromMs),
    untilMs,
    readThroughId,
    greatestId: readThroughId,
    steps,
    cursor: null,
    skipsBeforeMs: requestedFromMs ?? firstRunMs,
    // The lists of entities go back for ever, far past any outage.
    historyEndsMs: hasGap ? Math.min(firstRunMs, sinceMs) : 0,
    coversGap: hasGap,
    leftAlone,
  });
  if (sinceMs >= firstRunMs) return;
  const coverage = {
    fullFromMs: history.entities && hasGap ? 0 : Math.max(sinceMs, keptFromMs),
    listed: false,
  };
  await needs.database.use(({ settings }) => extendCoverage(settings, report.provider, coverage));
}

function tellOfLeftAlone({ report, firstRunMs }: Run, count: number): void {
  report.leftAlone = count;
  report.warnings.push(
    `Left alone ${count} ${count === 1 ? 'sale' : 'sales'} from before this database first ran (${instantAt(firstRunMs)}). If another system fulfilled them, run \`paddlock import\`, which sends no notices. If none did, run \`paddlock reconcile --since DATE\`, which does`,
  );
}
