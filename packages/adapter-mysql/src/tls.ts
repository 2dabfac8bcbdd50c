import { readFileSync } from 'node:fs';
import { connect, isIP, type Socket } from 'node:net';
import { PaddlockError } from '@paddlock/domain';
import type { PoolOptions, SslOptions } from 'mysql2';

/** From the weakest to the strictest. */
const MODES = ['off', 'encrypt', 'verify-ca', 'verify-identity'] as const;
type Mode = (typeof MODES)[number];

const SWITCH: Record<string, Mode> = { true: 'encrypt', 1: 'encrypt', false: 'off', 0: 'off' };
const VERIFYING_SWITCH: Record<string, Mode> = { ...SWITCH, true: 'verify-identity', 1: 'verify-identity' };

/**
 * What each option's values ask for, as the clients that managed hosts print URLs for spell them.
 * Null asks for nothing. "Preferred" never falls back to plain text, which anyone on the path could force.
 */
const MODE_OPTIONS: Record<string, Record<string, Mode | null>> = {
  sslmode: {
    disable: 'off',
    disabled: 'off',
    prefer: 'encrypt',
    preferred: 'encrypt',
    require: 'encrypt',
    required: 'encrypt',
    trust: 'encrypt',
    verifyca: 'verify-ca',
    verifyfull: 'verify-identity',
    verifyidentity: 'verify-identity',
  },
  sslaccept: { strict: 'verify-identity', acceptinvalidcerts: 'encrypt' },
  ssl: VERIFYING_SWITCH,
  tls: { ...VERIFYING_SWITCH, skipverify: 'encrypt', preferred: 'encrypt' },
  usessl: SWITCH,
  requiressl: { true: 'encrypt', false: null },
  sslverifycert: { true: 'verify-ca', false: null },
  sslverifyidentity: { true: 'verify-identity', false: null },
};

const FILE_OPTIONS: Record<string, 'ca' | 'cert' | 'key'> = {
  sslca: 'ca',
  sslrootcert: 'ca',
  sslcert: 'cert',
  sslkey: 'key',
};

/** `ssl-mode`, `ssl_mode` and `sslMode` are one option, and `VERIFY_CA` and `verify-ca` one value. */
const plain = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, '');

const entryOf = <Entry>(table: Record<string, Entry>, text: string): Entry | undefined =>
  Object.hasOwn(table, plain(text)) ? table[plain(text)] : undefined;

export const isTlsOption = (name: string): boolean =>
  entryOf(MODE_OPTIONS, name) !== undefined || entryOf(FILE_OPTIONS, name) !== undefined;

/** mysql2's options for a URL's TLS options. The strictest of several wins. Files are read now. */
export function tlsOptions(options: readonly (readonly [string, string])[], url: URL): PoolOptions {
  const modes: Mode[] = [];
  let ssl: SslOptions = {};
  for (const [name, value] of options) {
    const file = entryOf(FILE_OPTIONS, name);
    if (file === 'ca' && value === 'system') {
      modes.push('verify-identity');
    } else if (file) {
      ssl[file] = readPem(name, value);
      modes.push('encrypt');
    } else if (name === 'ssl' && value === 'Amazon RDS') {
      if (options.length === 1) return { ssl: value };
      throw invalid('ssl=Amazon RDS cannot be combined with other TLS options. Give ssl-ca in its place.');
    } else if (name === 'ssl' && value.startsWith('{')) {
      const given = parseSslObject(value);
      ssl = { ...ssl, ...given };
      modes.push(modeOfSslObject(given));
    } else {
      const mode = modeOf(name, value);
      if (mode) modes.push(mode);
    }
  }
  let mode = MODES.findLast((each) => modes.includes(each)) ?? 'off';
  if (mode === 'off') return {};
  if (modes.includes('off')) throw invalid('options turn TLS both on and off.');

  // With no key beside it, `sslcert` is Prisma's name for the authority.
  const { cert, ...others } = ssl;
  if (cert && !ssl.key && !ssl.ca) ssl = { ...others, ca: cert };
  if (!ssl.cert !== !ssl.key) throw invalid('ssl-cert and ssl-key must be given together.');
  if (mode === 'encrypt' && ssl.ca && ssl.rejectUnauthorized !== false) mode = 'verify-ca';
  // Anyone can get a certificate from a public authority, so there only the name proves anything.
  if (mode === 'verify-ca' && !ssl.ca && ssl.verifyIdentity !== false) mode = 'verify-identity';

  const verifyIdentity = mode === 'verify-identity';
  const host = url.hostname.replace(/^\[|\]$/g, '');
  return {
    ssl: { ...ssl, rejectUnauthorized: mode !== 'encrypt', verifyIdentity },
    ...(verifyIdentity && isIP(host) && { stream: () => connectToAddress(host, Number(url.port || 3306)) }),
  };
}

function modeOf(name: string, value: string): Mode | null {
  const values = entryOf(MODE_OPTIONS, name) ?? {};
  const mode = entryOf(values, value);
  if (mode !== undefined) return mode;
  throw invalid(
    `${name} has a value that Paddlock does not know. ` +
      'Use ssl-mode=DISABLED, REQUIRED, VERIFY_CA or VERIFY_IDENTITY.',
  );
}

function modeOfSslObject({ rejectUnauthorized, verifyIdentity }: SslOptions): Mode {
  if (verifyIdentity) return 'verify-identity';
  return rejectUnauthorized === false ? 'encrypt' : 'verify-ca';
}

function parseSslObject(text: string): SslOptions {
  try {
    return JSON.parse(text);
  } catch {
    // The parser's message would quote the text, which may hold a private key.
    throw invalid('ssl option is not valid JSON.');
  }
}

function readPem(name: string, path: string): string {
  let text: string;
  try {
    text = readFileSync(path, 'utf8');
  } catch (error) {
    throw invalid(`${name} file cannot be read: ${(error as Error).message}`);
  }
  if (!text.includes('-----BEGIN ')) throw invalid(`${name} file is not in PEM format: ${path}`);
  return text;
}

/**
 * mysql2 tells Node no name for an IP address, and Node then checks the certificate against `localhost`.
 * The socket's `_host` is the one other place where Node looks.
 */
function connectToAddress(host: string, port: number): Socket {
  return Object.assign(connect({ host, port, noDelay: true, keepAlive: true }), { _host: host });
}

function invalid(fault: string): PaddlockError {
  return new PaddlockError('invalid', `The MySQL URL's ${fault}`);
}
