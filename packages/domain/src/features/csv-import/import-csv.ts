import { forEachAtOnce } from '../../values/waiting.ts';
import type { Mode } from '../shared/dry-run.ts';
import type { Needs } from '../shared/needs.ts';
import { bookRecord } from './book-record.ts';
import type { CsvImportOptions, CsvReport } from './options-and-report.ts';
import { checkFile } from './read-sales.ts';
import type { CsvSource } from './table.ts';

/** Enough to share commits, and few enough to leave room in each for webhooks. */
const CHANGES_AT_ONCE = 200;
const MOST_LINES_LISTED = 20;

/** Reads the file twice: once to check all of it, and once to book it. */
export async function importCsv(
  needs: Needs<'engine' | 'clock' | 'closing'>,
  source: CsvSource,
  { dateOrder, signal, onProgress }: CsvImportOptions,
  mode: Mode,
): Promise<CsvReport> {
  const report: CsvReport = {
    complete: false,
    rows: 0,
    sales: { added: 0, moved: 0, updated: 0, unchanged: 0, outranked: 0, ignored: 0 },
    lines: { outranked: [], ignored: [] },
    ignoredColumns: [],
  };
  const isStopped = (): boolean => signal?.aborted === true || needs.closing.aborted;
  const file = await checkFile(source, {
    dateOrder,
    nowMs: needs.clock.now(),
    isStopped,
    onRows: (rows) => onProgress?.({ step: 'checking', rows }),
  });
  if (file === null) return report;
  report.rows = file.rows;
  report.ignoredColumns = file.ignoredColumns;

  for await (const { sales, rowsRead } of file.sales) {
    if (isStopped()) return report;
    await forEachAtOnce(sales, CHANGES_AT_ONCE, async ({ line, record }) => {
      const outcome = await bookRecord(needs, record, mode);
      report.sales[outcome] += 1;
      if (outcome === 'outranked' || outcome === 'ignored')
        report.lines[outcome] = [...report.lines[outcome], line]
          .sort((a, b) => a - b)
          .slice(0, MOST_LINES_LISTED);
    });
    onProgress?.({ step: 'booking', rows: rowsRead });
  }
  return { ...report, complete: true };
}
