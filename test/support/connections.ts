import { queryAt } from './sql.mjs';

const isPostgres = (url: string) => url.startsWith('postgres');

/** The server's other connections to a test's own database that meet the condition. */
export function connectionsTo(url: string, condition = 'true') {
  const others = isPostgres(url)
    ? "SELECT pid AS id, * FROM pg_stat_activity WHERE application_name = current_setting('application_name') AND pid <> pg_backend_pid()"
    : 'SELECT id AS id FROM information_schema.processlist WHERE db = DATABASE() AND id <> CONNECTION_ID()';
  return queryAt(url, `${others} AND ${condition}`);
}

/** One that has already ended is passed over. */
export function killConnection(url: string, id: number) {
  return queryAt(url, isPostgres(url) ? 'SELECT pg_terminate_backend(?, 30000)' : 'KILL CONNECTION ?', [
    id,
  ]).catch((error) => {
    if (error.code !== 'ER_NO_SUCH_THREAD') throw error;
  });
}

export async function killConnectionsTo(url: string): Promise<void> {
  await Promise.all((await connectionsTo(url)).map(({ id }) => killConnection(url, id)));
}
