import { isDeepStrictEqual } from 'node:util';
import { messageOf } from '../../values/errors.ts';
import { byId } from '../../values/lists.ts';
import type { Page, PageQuery } from '../../values/page.ts';
import type { Fault, Finding } from './finding.ts';

const ROWS_PER_READ = 250;
const MOST_REREADS = 8;

interface Identified {
  readonly id: string;
}

/** How one kind of record is read and judged. */
export interface Examiner<Row> {
  list(query: PageQuery): Promise<Page<Row>>;
  get(ids: readonly string[]): Promise<Row[]>;
  /** Reads all that these rows must agree with, and returns the judge of any one of them. */
  prepare(rows: readonly Row[]): Promise<(row: Row) => Iterable<Fault>>;
}

export interface Reporter {
  report(finding: Finding): Promise<void>;
  /** Counts suspect records that kept changing, and so could not be judged. */
  passOver(count: number): void;
}

/** Judges every row, a page at a time, and returns how many there were. */
export async function sweep<Row extends Identified>(
  examiner: Examiner<Row>,
  reporter: Reporter,
): Promise<number> {
  let count = 0;
  let after: string | undefined;
  do {
    const page = await examiner.list({ limit: ROWS_PER_READ, after });
    await confirm(examiner, await faultsAmong(examiner, page.data), reporter);
    count += page.data.length;
    after = page.next ?? undefined;
  } while (after !== undefined);
  return count;
}

/**
 * Reads take no lock, so a commit between two of them looks like a fault. A fault counts only when
 * it shows twice running, and its row was the same before and after the second look.
 */
async function confirm<Row extends Identified>(
  examiner: Examiner<Row>,
  firstLook: Map<string, Fault[]>,
  reporter: Reporter,
): Promise<void> {
  let suspects = firstLook;
  for (let reread = 0; reread < MOST_REREADS && suspects.size > 0; reread += 1) {
    const rows = await examiner.get([...suspects.keys()]);
    const faulty = await faultsAmong(examiner, rows);
    const afterwards = byId(await examiner.get([...faulty.keys()]));
    for (const row of rows) {
      const faults = faulty.get(row.id);
      if (!isDeepStrictEqual([row, faults], [afterwards.get(row.id), suspects.get(row.id)])) continue;
      for (const [check, detail] of faults ?? []) await reporter.report({ check, subject: row.id, detail });
      faulty.delete(row.id);
    }
    suspects = faulty;
  }
  reporter.passOver(suspects.size);
}

async function faultsAmong<Row extends Identified>(
  examiner: Examiner<Row>,
  rows: readonly Row[],
): Promise<Map<string, Fault[]>> {
  const faulty = new Map<string, Fault[]>();
  if (rows.length === 0) return faulty;
  try {
    const judge = await examiner.prepare(rows);
    for (const row of rows) {
      const faults = [...judge(row)];
      if (faults.length > 0) faulty.set(row.id, faults);
    }
  } catch (error) {
    // A record of the wrong shape must not hide its neighbours' faults. Failed storage ends the audit.
    if (!(error instanceof TypeError || error instanceof RangeError)) throw error;
    for (const row of rows) {
      const faults: Fault[] | undefined =
        rows.length === 1
          ? [['unreadable', `It, or a record that it names, has the wrong shape: ${messageOf(error)}`]]
          : (await faultsAmong(examiner, [row])).get(row.id);
      if (faults) faulty.set(row.id, faults);
    }
  }
  return faulty;
}

/** Reads any number of rows in bounded batches, and keeps only a summary of each. */
export async function summarize<Row extends Identified, Summary>(
  ids: Iterable<string | null>,
  get: (ids: readonly string[]) => Promise<Row[]>,
  summaryOf: (row: Row) => Summary,
): Promise<Map<string, Summary>> {
  const wanted = [...new Set(ids)].filter((id) => id !== null);
  const summaries = new Map<string, Summary>();
  for (let start = 0; start < wanted.length; start += ROWS_PER_READ) {
    for (const row of await get(wanted.slice(start, start + ROWS_PER_READ))) {
      summaries.set(row.id, summaryOf(row));
    }
  }
  return summaries;
}
