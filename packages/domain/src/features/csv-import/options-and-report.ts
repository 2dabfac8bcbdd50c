import { z } from 'zod';
import { functionInput } from '../../values/input.ts';
import type { Outcome } from './book-record.ts';

export interface CsvProgress {
  readonly step: 'checking' | 'booking';
  /** How many rows this step has done. */
  readonly rows: number;
}

export interface CsvReport {
  /** False when it was stopped. Call it again: what is booked is left alone. */
  complete: boolean;
  rows: number;
  /** Several rows can tell of one sale, so these can add up to fewer than `rows`. */
  sales: Record<Outcome, number>;
  /** Where the first 20 of each are in the file. */
  lines: Record<'outranked' | 'ignored', number[]>;
  ignoredColumns: readonly string[];
}

export const optionsInput = z.strictObject({
  dryRun: z.boolean().default(false),
  /** How to read 01/02/2027. Default: as the file's other dates show. */
  dateOrder: z.enum(['day-first', 'month-first']).optional(),
  signal: z.instanceof(AbortSignal).optional(),
  onProgress: functionInput<(progress: CsvProgress) => void>().optional(),
});

export type CsvImportOptions = z.input<typeof optionsInput>;
