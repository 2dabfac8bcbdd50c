import { poolSizeIn, serverUrl, type UrlForm } from '@paddlock/adapter-sql/server';
import { PaddlockError } from '@paddlock/domain';
import { messageOf } from '@paddlock/domain/ports';
import pg, { type Pool, type PoolConfig } from 'pg';
import { parse, toClientConfig } from 'pg-connection-string';

const URL_FORM: UrlForm = {
  database: 'PostgreSQL',
  protocols: ['postgres:', 'postgresql:'],
  example: 'postgres://USER:PASSWORD@HOST:5432/DATABASE',
};
const IDLE_LIMIT_MS = 60_000;
const SSL_MODES = ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full'];
const OTHER_SSL_MODES = new Map([
  ['allow', 'prefer'],
  ['no-verify', 'require'],
  ['true', 'verify-full'],
  ['1', 'verify-full'],
  ['false', 'disable'],
  ['0', 'disable'],
]);
const TLS_OPTIONS = ['ssl', 'sslmode', 'sslrootcert', 'sslcert', 'sslkey', 'sslnegotiation'];
// Hosts already have URLs, which were written for other libraries.
const POOL_SIZE_NAMES = ['max', 'connectionLimit', 'connection_limit'];
const SEARCH_PATH_NAMES = ['search_path', 'schema', 'currentSchema'];
/** In `options`, a backslash keeps a space from ending the value. */
const SEARCH_PATH_OPTION = /(?:^|\s)(?:-c\s*|--)search[_-]path=((?:\\.|\S)*)/gi;

export interface PoolSource {
  /** Called on first use. */
  open(): Pool;
  /** False for the host's pool, which we never end. */
  readonly owned: boolean;
  /** Takes the place of the connection's own. */
  readonly searchPath?: string | undefined;
  /** Whether to do without TLS if the server has none. */
  readonly tlsIsOptional?: boolean;
}

/** Checks the URL now and makes its pool later. */
export function poolFromUrl(text: string, timeoutMs: number): PoolSource {
  const url = serverUrl(text, URL_FORM);
  const max = poolSizeIn(url, POOL_SIZE_NAMES.find((name) => url.searchParams.has(name)) ?? 'max', URL_FORM);
  const searchPath = takeSearchPath(url.searchParams);
  const tlsIsOptional = settleSslMode(url.searchParams) === 'prefer';
  const config: PoolConfig = {
    fallback_application_name: 'paddlock',
    enableChannelBinding: url.searchParams.get('channel_binding') === 'require',
    ...clientConfigOf(url),
    max,
    connectionTimeoutMillis: timeoutMs,
    idleTimeoutMillis: IDLE_LIMIT_MS,
  };
  return { open: () => new pg.Pool(config), owned: true, searchPath, tlsIsOptional };
}

export function hostPool(pool: Pool): PoolSource {
  if (typeof pool?.connect !== 'function' || !pool.options) {
    throw new PaddlockError(
      'invalid',
      `postgresStore takes a pg Pool, or a URL such as ${URL_FORM.example}.`,
    );
  }
  return { open: () => pool, owned: false };
}

/** A second pool with the same address, credentials and TLS settings, and no limit on its size. */
export function unboundedTwinOf(pool: Pool, timeoutMs: number): Pool {
  const Twin = pool.constructor as typeof Pool;
  const { options } = pool;
  return new Twin({
    ...options,
    // The pool hides it from a spread.
    ...('password' in options && { password: options.password }),
    max: Number.POSITIVE_INFINITY,
    min: 0,
    connectionTimeoutMillis: timeoutMs,
    idleTimeoutMillis: IDLE_LIMIT_MS,
  });
}

/** It is set in each transaction instead of at the start, where PgBouncer refuses it. */
function takeSearchPath(parameters: URLSearchParams): string | undefined {
  let searchPath: string | undefined;
  const otherOptions = (parameters.get('options') ?? '').replace(SEARCH_PATH_OPTION, (_, value: string) => {
    searchPath = value.replace(/\\(.)/g, '$1');
    return '';
  });
  parameters.set('options', otherOptions.trim());
  for (const name of SEARCH_PATH_NAMES) {
    const value = parameters.get(name)?.trim();
    // Prisma's `schema` is one exact name, where the others are lists as SQL spells them.
    if (value) searchPath ??= name === 'schema' ? pg.escapeIdentifier(value) : value;
    parameters.delete(name);
  }
  return searchPath;
}

/** Gives `sslmode` the meaning and the default that it has in psql. `ssl` stands in where it is absent. */
function settleSslMode(parameters: URLSearchParams): string | undefined {
  // pg passes over an option that it does not know, and would connect with less protection than was asked.
  const unknown = [...parameters.keys()].find((name) => /ssl|tls/i.test(name) && !TLS_OPTIONS.includes(name));
  if (unknown) {
    throw new PaddlockError(
      'invalid',
      `The PostgreSQL URL's TLS options are ${TLS_OPTIONS.join(', ')}, and not "${unknown}".`,
    );
  }
  if (parameters.get('sslrootcert') === 'system') {
    parameters.delete('sslrootcert');
    parameters.set('sslmode', 'verify-full');
  }
  const [mode, switched] = ['sslmode', 'ssl'].map((name) => sslModeIn(name, parameters.getAll(name).at(-1)));
  if (mayBePlain(mode) && switched !== undefined && !mayBePlain(switched))
    throw new PaddlockError('invalid', "The PostgreSQL URL's ssl asks for TLS, and its sslmode does not.");
  const asksForTls = TLS_OPTIONS.some((name) => parameters.get(name));
  const chosen =
    mode ?? switched ?? sslModeIn('sslmode', process.env.PGSSLMODE) ?? (asksForTls ? undefined : 'prefer');
  // Channel binding exists only over TLS.
  const settled = mayBePlain(chosen) && parameters.get('channel_binding') === 'require' ? 'require' : chosen;
  // pg connects in plain text for any `ssl` but true or 1.
  parameters.delete('ssl');
  parameters.delete('uselibpqcompat');
  if (settled !== undefined) parameters.set('sslmode', settled);
  return settled;
}

const mayBePlain = (mode: string | undefined): boolean => mode === 'disable' || mode === 'prefer';

function sslModeIn(option: string, given: string | undefined): string | undefined {
  if (!given) return undefined;
  const spelled = given.trim().toLowerCase();
  const mode = OTHER_SSL_MODES.get(spelled) ?? spelled;
  if (SSL_MODES.includes(mode)) return mode;
  throw new PaddlockError(
    'invalid',
    `The PostgreSQL URL's ${option} must be one of ${SSL_MODES.join(', ')}.`,
  );
}

function clientConfigOf(url: URL): PoolConfig {
  try {
    return toClientConfig(parse(url.href, { useLibpqCompat: true }));
  } catch (error) {
    throw new PaddlockError('invalid', `The PostgreSQL URL cannot be used: ${messageOf(error)}`);
  }
}
