import { z } from 'zod';
import type { Store } from '../../ports/store.ts';
import { functionInput, parseInput } from '../../values/input.ts';
import { dryRunMode } from '../shared/dry-run.ts';
import type { Needs } from '../shared/needs.ts';
import { type CsvImportOptions, type CsvReport, optionsInput } from './options-and-report.ts';
import type { CsvSource } from './table.ts';

export interface CsvOperations {
  /**
   * Books the seller's own records, with no notices. `csv` is the file's content, or a function that opens
   * it, such as `() => createReadStream(path)`. Rejects with `BadCsv` before it writes anything.
   */
  importCsv(csv: string | Uint8Array | CsvSource, options?: CsvImportOptions): Promise<CsvReport>;
}

const csvInput = z.union([z.string(), z.instanceof(Uint8Array), functionInput<CsvSource>()], {
  error: "Expected the file's content, or a function that opens it: it is read twice",
});

export function csvOperations(needs: Needs<'engine' | 'clock' | 'closing'>, store: Store): CsvOperations {
  return {
    async importCsv(given, givenOptions = {}) {
      const csv = parseInput(csvInput, given, 'csv');
      const options = parseInput(optionsInput, givenOptions, 'options');
      const mode = options.dryRun ? await dryRunMode(store) : 'write';
      // Its parsers would slow every other start.
      const { importCsv } = await import('./import-csv.ts');
      return importCsv(needs, typeof csv === 'function' ? csv : () => [csv], options, mode);
    },
  };
}
