import { ENTITY_KINDS, LIST_KINDS } from '../../ports/provider.ts';
import { finishedImport, lostImport } from '../restore/finished-imports.ts';
import { saved } from '../shared/saved.ts';
import { extendCoverage } from './coverage.ts';
import { type Position, type Run, walk } from './walk.ts';

/** Where a provider's imported history ends. No later run tells the host of anything before this time. */
export function importedBefore({ needs, report }: Run) {
  return saved<number>(needs.database, `imported-before:${report.provider}`);
}

/** Books all that the provider can list: its entities, or else its lists and the events that it still has. */
export async function importHistory(run: Run, beforeMs: number | undefined): Promise<void> {
  const { needs, history, report, mode } = run;
  const importedBeforeMs = (mode === 'imagine' ? null : await importedBefore(run).read()) ?? 0;
  // The other system stopped fulfilling at `notifyFrom`, so nothing later may pass for history.
  const { notifyFrom } = needs.settings;
  const usualEndMs = Math.min(run.firstRunMs, notifyFrom === undefined ? Infinity : Date.parse(notifyFrom));
  const historyEndsMs = Math.max(beforeMs ?? usualEndMs, importedBeforeMs);
  const untilMs = needs.clock.now();
  const start: Position = {
    fromMs: untilMs - history.keptMs,
    untilMs,
    steps: [
      'undelivered',
      ...(history.entities ? ENTITY_KINDS : ([...(history.openLists ? LIST_KINDS : []), 'events'] as const)),
    ],
    cursor: null,
    skipsBeforeMs: 0,
    historyEndsMs,
    coversGap: false,
  };
  if (mode !== 'write') return walk(run, start, async () => {});

  await importedBefore(run).write(historyEndsMs);
  const state = saved<Position>(needs.database, `import:${report.provider}`);
  const unfinished = await state.read();
  report.resumed = unfinished !== null;
  await walk(run, { ...(unfinished ?? start), historyEndsMs }, (left) =>
    left.steps.length > 0 ? state.write(left) : state.remove(),
  );
  const coverage = history.entities
    ? { fullFromMs: 0, listed: false }
    : { fullFromMs: start.fromMs, listed: true };
  await needs.database.use(({ settings }) => extendCoverage(settings, report.provider, coverage));
  await finishedImport(needs.database, report.provider).write({ atMs: needs.clock.now(), historyEndsMs });
  await lostImport(needs.database, report.provider).remove();
}

export async function repeatLostImport(run: Run): Promise<void> {
  const lost = await lostImport(run.needs.database, run.report.provider).read();
  if (lost !== null) await importHistory(run, lost.historyEndsMs);
}
