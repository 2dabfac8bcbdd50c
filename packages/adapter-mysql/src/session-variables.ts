import type { Connection, Row } from '@paddlock/adapter-sql';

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

export interface Server {
  readonly version: string;
  /** In hex, and in the server's spelling, since some servers take a database's name in any case. */
  readonly database: string;
  /** A member of a Galera cluster, which includes Percona XtraDB Cluster. */
  readonly isGalera: boolean;
}

/** A member applies the others' commits a moment late. With these bits, a read or write waits for them. */
const GALERA_SYNC: Variable = { name: 'wsrep_sync_wait', harmfulWhen: '& 7 <> 7', safeValue: '7' };

const NO_LIMIT = '18446744073709551615';

/** `autocommit` and `completion_type` are absent: our statements work under every value of those. */
const ON_EVERY_SERVER: readonly Variable[] = [
  // One stores '' as NULL. The other changes the grammar, and hides an interrupted GET_LOCK from CONCAT.
  { name: 'sql_mode', harmfulWhen: "REGEXP 'EMPTY_STRING_IS_NULL|ORACLE'", safeValue: "'TRADITIONAL'" },
  // Rows past the limit would be missing, with no error.
  { name: 'sql_select_limit', harmfulWhen: `< ${NO_LIMIT}`, safeValue: NO_LIMIT },
  // InnoDB may then store an id twice.
  { name: 'unique_checks', harmfulWhen: '= 0', safeValue: '1' },
  // Setting `max_join_size` turns this off, and with it on the server ignores that limit.
  { name: 'sql_big_selects', harmfulWhen: '= 0', safeValue: '1' },
  { name: 'sql_safe_updates', harmfulWhen: '= 1', safeValue: '0' },
  { name: 'innodb_lock_wait_timeout', harmfulWhen: '= 0', safeValue: '50' },
];

/** Older MariaDB calls two variables `tx_…`, and only MariaDB limits the time of a write. */
function variablesOf({ version, isGalera }: Server): Variable[] {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  const mariadb = version.includes('MariaDB');
  const transaction = mariadb && (major < 11 || (major === 11 && minor < 1)) ? 'tx' : 'transaction';
  return [
    ...ON_EVERY_SERVER,
    // A read would see a commit that may yet fail, or wait for it.
    {
      name: `${transaction}_isolation`,
      harmfulWhen: "IN ('READ-UNCOMMITTED', 'SERIALIZABLE')",
      safeValue: "'REPEATABLE-READ'",
    },
    { name: `${transaction}_read_only`, harmfulWhen: '= 1', safeValue: '0' },
    // A longer limit is common and stops no ordinary statement, so it is not worth two round trips.
    mariadb
      ? { name: 'max_statement_time', harmfulWhen: 'BETWEEN 1e-9 AND 1', safeValue: '0' }
      : { name: 'max_execution_time', harmfulWhen: 'BETWEEN 1 AND 1000', safeValue: '0' },
    ...(isGalera ? [GALERA_SYNC] : []),
  ];
}

const assigning = ({ name, safeValue }: Variable): string => `${name} = ${safeValue}`;

/** Nobody else uses a connection of ours, so it gets every safe value without being asked what it has. */
export const setUpOurs = (silenceSeconds: number): string[] => [
  // Each kind of server reads one of the two comments, and passes over the other.
  `SET NAMES utf8mb4, SESSION autocommit = 1, wait_timeout = ${silenceSeconds}, ${ON_EVERY_SERVER.map(assigning).join()}
    /*M! , max_statement_time = 0 */ /*!80000 , max_execution_time = 0 */`,
  'SET SESSION TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ WRITE',
];

export const SET_UP_OURS_ON_GALERA = `SET SESSION ${assigning(GALERA_SYNC)}`;

export const SERVER_QUERIES: readonly string[] = [
  'SELECT CAST(@@version AS BINARY) AS version, CAST(HEX(DATABASE()) AS BINARY) AS name LIMIT 1',
  // Selecting the variable is an error on a server that was built without Galera.
  "/*M! SET STATEMENT sql_select_limit = 1 FOR */ SHOW GLOBAL VARIABLES LIKE 'wsrep\\_on'",
];

/** Reads the answers to a script that ends with `SERVER_QUERIES`. */
export function serverIn(answers: readonly Row[][]): Server {
  const [version, database] = answers.at(-2)?.[0] ?? [];
  return {
    version: String(version),
    database: String(database),
    isGalera: answers.at(-1)?.[0]?.[1] === 'ON',
  };
}

/** Null when the connection is fit for our statements as it is. */
export async function readOverrides(connection: Connection, server: Server): Promise<Overrides | null> {
  const variables = variablesOf(server);
  const tests = variables.map(({ name, harmfulWhen }) => `COALESCE(@@session.${name} ${harmfulWhen}, 0)`);
  // As bytes and with a limit, it is the same under any character set and `sql_select_limit`.
  const [row] = await connection.read(`SELECT CAST(CONCAT(${tests.join()}) AS BINARY) AS answer LIMIT 1`, []);
  const digits = String(row?.[0]);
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
