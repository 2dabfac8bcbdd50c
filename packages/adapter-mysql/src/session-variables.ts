import type { Connection } from '@paddlock/adapter-sql';

/** A session variable that can be set, by a server or by a host, to something that breaks our statements. */
interface Variable {
  readonly name: string;
  /** Follows the variable in an SQL condition. */
  readonly harmfulWhen: string;
  readonly safeValue: string;
}

/** The statements that set a connection's harmful variables aside, and bring them back. */
export interface Overrides {
  readonly apply: string;
  readonly undo: string;
}

const NO_LIMIT = '18446744073709551615';

/**
 * `autocommit` and `completion_type` are absent: our statements work under every value of those.
 * Older MariaDB calls two variables `tx_…`, and only MariaDB limits the time of a write.
 */
function variablesOf(serverVersion: string): Variable[] {
  const [major = 0, minor = 0] = serverVersion.split('.').map(Number);
  const mariadb = serverVersion.includes('MariaDB');
  const transaction = mariadb && (major < 11 || (major === 11 && minor < 1)) ? 'tx' : 'transaction';
  return [
    // One stores '' as NULL. The other changes the grammar, and hides an interrupted GET_LOCK from CONCAT.
    { name: 'sql_mode', harmfulWhen: "REGEXP 'EMPTY_STRING_IS_NULL|ORACLE'", safeValue: "'TRADITIONAL'" },
    // A read would see a commit that may yet fail, or wait for it.
    {
      name: `${transaction}_isolation`,
      harmfulWhen: "IN ('READ-UNCOMMITTED', 'SERIALIZABLE')",
      safeValue: "'REPEATABLE-READ'",
    },
    { name: `${transaction}_read_only`, harmfulWhen: '= 1', safeValue: '0' },
    // Rows past the limit would be missing, with no error.
    { name: 'sql_select_limit', harmfulWhen: `< ${NO_LIMIT}`, safeValue: NO_LIMIT },
    // InnoDB may then store an id twice.
    { name: 'unique_checks', harmfulWhen: '= 0', safeValue: '1' },
    // Setting `max_join_size` turns this off, and with it on the server ignores that limit.
    { name: 'sql_big_selects', harmfulWhen: '= 0', safeValue: '1' },
    { name: 'sql_safe_updates', harmfulWhen: '= 1', safeValue: '0' },
    { name: 'innodb_lock_wait_timeout', harmfulWhen: '= 0', safeValue: '50' },
    // A longer limit is common and stops no ordinary statement, so it is not worth two round trips.
    mariadb
      ? { name: 'max_statement_time', harmfulWhen: 'BETWEEN 1e-9 AND 1', safeValue: '0' }
      : { name: 'max_execution_time', harmfulWhen: 'BETWEEN 1 AND 1000', safeValue: '0' },
  ];
}

/** One value as text, whatever the connection's character set and `sql_select_limit`. */
async function select(connection: Connection, expression: string): Promise<string> {
  const [row] = await connection.read(`SELECT CAST(${expression} AS BINARY) AS answer LIMIT 1`, []);
  return String(row?.[0]);
}

export const readServerVersion = (connection: Connection): Promise<string> => select(connection, '@@version');

/** Null when the connection is fit for our statements as it is. */
export async function readOverrides(
  connection: Connection,
  serverVersion: string,
): Promise<Overrides | null> {
  const variables = variablesOf(serverVersion);
  const tests = variables.map(({ name, harmfulWhen }) => `COALESCE(@@session.${name} ${harmfulWhen}, 0)`);
  const digits = await select(connection, `CONCAT(${tests.join()})`);
  const harmful = variables.filter((_, index) => digits[index] === '1');
  if (harmful.length === 0) return null;
  // The server keeps each value meanwhile, so what comes back is what was there, even if the host has changed it.
  const set = (assignments: (variable: Variable, kept: string) => string) =>
    `SET ${harmful.map((variable) => assignments(variable, `@paddlock_${variable.name}`)).join()}`;
  return {
    apply: set(({ name, safeValue }, kept) => `${kept} = @@session.${name}, SESSION ${name} = ${safeValue}`),
    undo: set(({ name }, kept) => `SESSION ${name} = ${kept}, ${kept} = NULL`),
  };
}
