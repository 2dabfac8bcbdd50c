import { Core } from '../../core.ts';
import type { Store } from '../../ports/store.ts';
import { PaddlockError } from '../../values/errors.ts';
import { type ExportOperations, moneyMovements } from '../export/money-movements.ts';
import { readPeriod } from '../export/period.ts';
import { checkIdentity } from '../shared/identity.ts';
import type { PaddlockOptions } from '../shared/options.ts';
import { type AuditOperations, auditBooks } from './audit.ts';

export type BookReader = AuditOperations & ExportOperations;

export function bookReader(core: Core, open: () => Promise<Store>): BookReader {
  return {
    audit: async (options) => auditBooks(core, await open(), options),
    async *moneyMovements(input) {
      const period = readPeriod(input);
      yield* moneyMovements(await open(), period);
    },
  };
}

/** Audits and exports with no write at all, not even a migration. The caller closes the store. */
export function readBooks(options: PaddlockOptions): BookReader {
  const core = new Core(options);
  const { store } = options;
  const refuse = (why: string): PaddlockError => new PaddlockError('not_configured', `This database ${why}`);
  return bookReader(core, async () => {
    const { current, latest } = await store.schema();
    if (current === 0) throw refuse('holds no books. Check that it is the right one');
    if (current !== latest) {
      const mend = current < latest ? 'Migrate it first' : 'Upgrade Paddlock';
      throw refuse(`has schema version ${current}, and this Paddlock reads ${latest}. ${mend}`);
    }
    await checkIdentity(store.settings, {
      storeName: core.settings.storeName,
      environment: core.environment,
    });
    return store;
  });
}
