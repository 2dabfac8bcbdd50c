import { type AuditReport, createPaddlock } from '@paddlock/domain';
import { storeAt } from '../support/store-at.mjs';

/** Audits the books that other processes wrote to a `PADDLOCK_DATABASE_URL`. */
export async function auditAt(url: string): Promise<AuditReport> {
  const paddlock = createPaddlock({ store: storeAt(url), environment: 'sandbox' });
  try {
    return await paddlock.audit();
  } finally {
    await paddlock.close();
  }
}
