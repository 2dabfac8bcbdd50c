import type { Store } from '../../ports/store.ts';
import { systemClock } from '../../values/time.ts';
import { coverageWarnings } from '../export/coverage-warnings.ts';
import { type ExportOperations, moneyMovements } from '../export/money-movements.ts';
import { readPeriod } from '../export/period.ts';
import { checkReadable } from '../set-up/check-readable.ts';
import { checkIdentity } from '../set-up/identity.ts';
import type { PaddlockOptions } from '../set-up/options.ts';
import { settingsOf } from '../set-up/options.ts';
import type { Needs } from '../shared/needs.ts';
import { Providers } from '../shared/providers.ts';
import { type AuditOperations, auditBooks } from './audit.ts';

export type BookReader = AuditOperations & ExportOperations;

export function bookReader(
  needs: Needs<'providers' | 'settings' | 'clock'>,
  open: () => Promise<Store>,
): BookReader {
  return {
    audit: async (options) => auditBooks(needs, await open(), options),
    async *moneyMovements(input) {
      const period = readPeriod(input);
      yield* moneyMovements(await open(), period);
    },
    async exportWarnings(input) {
      const period = readPeriod(input);
      return coverageWarnings(await open(), needs.providers.all, period, needs.clock.now());
    },
  };
}

/** Audits and exports with no write at all, not even a migration. The caller closes the store. */
export function readBooks(options: PaddlockOptions): BookReader {
  const settings = settingsOf(options);
  const { store, clock = systemClock } = options;
  const providers = new Providers(options.providers ?? []);
  return bookReader({ providers, settings, clock }, async () => {
    await checkReadable(store);
    await checkIdentity(store.settings, settings);
    return store;
  });
}
