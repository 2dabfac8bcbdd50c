import { PaddlockError } from '@paddlock/domain';
import type { ExitCode } from '../output.ts';
import { type CsvFlags, importCsv } from './import-csv.ts';
import { type RecoveryFlags, recovering } from './recovering.ts';

type ImportFlags = RecoveryFlags & CsvFlags & { readonly before?: string; readonly csv?: string };

export async function importHistory(flags: ImportFlags): Promise<ExitCode> {
  const { dryRun, before, csv, dateOrder } = flags;
  if (csv !== undefined) return importCsv(csv, flags);
  if (dateOrder !== undefined) throw new PaddlockError('invalid', '--date-order is for --csv');
  return recovering(flags, (paddlock, controls) => paddlock.importHistory({ ...controls, dryRun, before }));
}
