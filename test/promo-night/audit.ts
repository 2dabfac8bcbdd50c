import { mysqlStore } from '@paddlock/adapter-mysql';
import { sqliteStore } from '@paddlock/adapter-sqlite';
import { type AuditReport, createPaddlock } from '@paddlock/domain';

/** Audits the books that other processes wrote to a `PADDLOCK_DATABASE_URL`. */
export async function auditAt(url: string): Promise<AuditReport> {
  const store = url.startsWith('sqlite:') ? sqliteStore(url.slice('sqlite:'.length)) : mysqlStore(url);
  const paddlock = createPaddlock({ store, environment: 'sandbox' });
  try {
    return await paddlock.audit();
  } finally {
    await paddlock.close();
  }
}
