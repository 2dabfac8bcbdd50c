import type { SellerRecord } from '../../model/seller-record.ts';
import { PaddlockError } from '../../values/errors.ts';
import type { DateOrder } from './dates.ts';
import { FATE, Repeats, saleKeyOf } from './repeats.ts';
import { type Row, RowReader } from './rows.ts';
import type { CsvSource } from './table.ts';

export interface CheckOptions {
  readonly dateOrder: DateOrder | undefined;
  readonly nowMs: number;
  isStopped(): boolean;
  /** Called with the number of good rows so far. */
  onRows(count: number): void;
}

/** A file with no problem. */
export interface CheckedFile {
  readonly rows: number;
  readonly ignoredColumns: readonly string[];
  /** Reads it again. Each sale comes once, with the number of rows read so far. */
  readonly sales: AsyncIterable<{ sales: Row[]; rowsRead: number }>;
}

/** Reads the whole file, and rejects with `BadCsv` unless every row can be booked as it stands. Null if it was stopped. */
export async function checkFile(source: CsvSource, options: CheckOptions): Promise<CheckedFile | null> {
  const { dateOrder, nowMs, isStopped, onRows } = options;
  const reader = new RowReader(dateOrder, nowMs);
  let repeats: Repeats | null = new Repeats();
  let count = 0;
  for await (const rows of reader.read(source)) {
    if (isStopped()) return null;
    // Once a date has been ambiguous, this reading only looks for the file's order.
    if (reader.dates.metAmbiguity) repeats = null;
    for (const row of rows) repeats?.add(row);
    count += rows.length;
    onRows(count);
  }
  const { learnedOrder } = reader.dates;
  if (learnedOrder !== undefined) return checkFile(source, { ...options, dateOrder: learnedOrder });
  const fates = repeats?.settle(reader.problems) ?? new Uint8Array();
  reader.problems.throwIfAny();
  return {
    rows: count,
    ignoredColumns: reader.header?.ignored ?? [],
    sales: salesIn(source, new RowReader(dateOrder, nowMs), fates),
  };
}

async function* salesIn(source: CsvSource, reader: RowReader, fates: Uint8Array) {
  const held = new Map<string, SellerRecord>();
  let rowsRead = 0;
  for await (const rows of reader.read(source)) {
    if (reader.problems.count > 0 || rowsRead + rows.length > fates.length) throw changed();
    const sales: Row[] = [];
    for (const row of rows) {
      const fate = fates[rowsRead++];
      if (fate === FATE.skip) continue;
      const key = saleKeyOf(row.record);
      const earlier = held.get(key);
      const record = earlier === undefined ? row.record : joined(earlier, row.record);
      if (fate === FATE.hold) held.set(key, record);
      else {
        held.delete(key);
        sales.push({ line: row.line, record });
      }
    }
    yield { sales, rowsRead };
  }
  if (rowsRead < fates.length) throw changed();
}

/** Each row's total could be its product's or the whole sale's, so the sale's total stays unknown. */
function joined(earlier: SellerRecord, { items }: SellerRecord): SellerRecord {
  return { ...earlier, items: [...earlier.items, ...items], total: null };
}

function changed(): PaddlockError {
  return new PaddlockError('conflict', 'The file changed while it was being imported. Run the import again');
}
