import { saved } from '../operations/saved.ts';
import { ENTITY_KINDS } from '../providers/provider.ts';
import { HOUR_MS, instantAt } from '../time.ts';
import { type Position, type Run, type Step, walk } from './walk.ts';

/** Each run reads this much of the last again, for events that were listed late and for clock skew. */
const OVERLAP_MS = HOUR_MS;

interface Reconciliation {
  /** Everything up to here has been read. Null until a first run has finished. */
  readonly throughMs: number | null;
  readonly unfinished: Position | null;
}

/** Books every event since the last run, or since `sinceMs` if that is earlier. */
export async function reconcile(run: Run, sinceMs: number | undefined): Promise<void> {
  const { core, history, report } = run;
  const state = saved<Reconciliation>(core, `reconcile:${report.provider}`);
  let { throughMs, unfinished } = (await state.read()) ?? { throughMs: null, unfinished: null };
  const save = (left: Position): Promise<void> => {
    const done = left.steps.length === 0;
    if (done) throughMs = left.untilMs;
    return state.write({ throughMs, unfinished: done ? null : left });
  };
  const oldestKeptMs = (): number => core.clock.now() - history.keptMs;
  // Before a first run, nothing is owed from before the database.
  const owedFromMs = (): number =>
    Math.min((throughMs ?? run.historyEndsMs) - OVERLAP_MS, sinceMs ?? Infinity);

  // Events that an unfinished run had yet to read may have expired since. A new run sees that as a gap.
  if (unfinished !== null && (unfinished.coversGap || owedFromMs() >= oldestKeptMs())) {
    report.resumed = true;
    await walk(run, unfinished, save);
  }

  const untilMs = core.clock.now();
  const keptFromMs = untilMs - history.keptMs;
  const hasGap = owedFromMs() < keptFromMs;
  const steps: Step[] = throughMs === null ? ['undelivered'] : [];
  if (hasGap && history.entities) steps.push(...ENTITY_KINDS);
  else if (hasGap) {
    report.gap = { startsAt: instantAt(owedFromMs()), endsAt: instantAt(keptFromMs) };
    report.warnings.push(
      `Paddle no longer has the events from ${report.gap.startsAt} to ${report.gap.endsAt}, and they cannot be rebuilt. Check that time by hand against Paddle's reports`,
    );
  }
  const fromMs = throughMs === null || hasGap ? keptFromMs : Math.min(owedFromMs(), untilMs - OVERLAP_MS);
  await walk(run, { fromMs, untilMs, steps: [...steps, 'events'], cursor: null, coversGap: hasGap }, save);
}
