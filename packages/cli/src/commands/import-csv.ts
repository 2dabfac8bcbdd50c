import type { ReadStream } from 'node:fs';
import { open } from 'node:fs/promises';
import { type CsvImportOptions, type CsvProgress, type CsvReport, PaddlockError } from '@paddlock/domain';
import { SECOND_MS } from '@paddlock/domain/ports';
import { EXIT, type ExitCode, type OutputOptions, printResult, throttledProgress } from '../output.ts';
import { loadSettings } from '../settings.ts';
import { abortedBySignal } from '../signals.ts';
import { withPaddlock } from '../wiring.ts';
import { endingLines } from './recovering.ts';

export type CsvFlags = OutputOptions & Pick<CsvImportOptions, 'dryRun' | 'dateOrder'>;

const MEANINGS = {
  added: 'added',
  moved: 'given to their account',
  updated: 'updated',
  unchanged: 'already known',
  outranked: 'left with a better-known owner',
  ignored: "not booked, as another store's, not in PADDLOCK_PRODUCTS or waiting for a checkout",
};

export async function importCsv(path: string, flags: CsvFlags): Promise<ExitCode> {
  const { dryRun = false, dateOrder } = flags;
  const settings = loadSettings();
  const signal = abortedBySignal();
  // Both readings use one handle, so a new export under the same name cannot come between them.
  const file = await open(path).catch((error: Error) => {
    throw new PaddlockError('invalid', `--csv: ${error.message}`);
  });
  try {
    if (!(await file.stat()).isFile())
      throw new PaddlockError(
        'invalid',
        `--csv: ${path} is a folder or a pipe. It must be a file, which is read twice`,
      );
    const fromStart = (): ReadStream => file.createReadStream({ start: 0, autoClose: false });
    return await withPaddlock(settings, async (paddlock) => {
      const report = await paddlock.importCsv(fromStart, {
        dryRun,
        dateOrder,
        signal,
        onProgress: progressPrinter(),
      });
      const lines = [...linesOf(report), ...endingLines(dryRun, report.complete)];
      printResult(flags, dryRun ? { ...report, dryRun } : report, lines.join('\n'));
      return report.complete ? EXIT.ok : EXIT.failure;
    });
  } finally {
    await file.close();
  }
}

function progressPrinter(): (progress: CsvProgress) => void {
  const print = throttledProgress(SECOND_MS);
  return ({ step, rows }) => print(`${step === 'checking' ? 'Checking' : 'Booking'}: ${rows} rows so far`);
}

function linesOf({ rows, sales, lines, ignoredColumns }: CsvReport): string[] {
  const text = [`Rows read: ${rows}`];
  for (const [outcome, meaning] of Object.entries(MEANINGS)) {
    const count = sales[outcome as keyof typeof sales];
    const listed: number[] = lines[outcome as keyof typeof lines] ?? [];
    const where = ` (line ${listed.join(', ')}${count > listed.length ? ' and more' : ''})`;
    if (count > 0) text.push(`Sales ${meaning}: ${count}${listed.length > 0 ? where : ''}`);
  }
  if (ignoredColumns.length > 0)
    text.push(`Columns not used: ${JSON.stringify(ignoredColumns).slice(1, -1)}`);
  return text;
}
