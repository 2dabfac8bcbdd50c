import { existsSync, readFileSync } from 'node:fs';
import { PaddlockError } from '@paddlock/domain';
import { messageOf } from '@paddlock/domain/ports';
import { instantInput, parseInput, productsInput, storeNameInput } from '@paddlock/domain/schemas';
import { parse } from 'dotenv';
import { z } from 'zod';

export type Variables = Readonly<Record<string, string | undefined>>;

const text = z.string().optional();

const commaList = z.string().transform((list) => list.split(',').flatMap((item) => item.trim() || []));

function oneOf<const Choices extends readonly [string, ...string[]]>(choices: Choices) {
  return z
    .string({ error: `required, and expected ${choices.join(' or ')}` })
    .toLowerCase()
    .pipe(z.enum(choices, { error: `expected ${choices.join(' or ')}` }));
}

function numberUpTo(largest: number, form: RegExp, kind: string) {
  const error = `expected ${kind} from 0 to ${largest}`;
  return z.string().regex(form, error).transform(Number).pipe(z.number().max(largest, error));
}

const WHOLE = /^\d+$/;
const DECIMAL = /^\d+(\.\d+)?$/;

export const portInput = numberUpTo(65_535, WHOLE, 'a whole number');

/** No message repeats a value, since any of them may be a secret in the wrong place. */
const databaseUrl = z
  .string()
  .regex(
    /^((mysql|mariadb|postgres|postgresql):\/\/.+|sqlite:.+|memory:)$/,
    'expected postgres://USER:PASSWORD@HOST:5432/DATABASE, mysql://USER:PASSWORD@HOST:3306/DATABASE, sqlite:PATH or memory:',
  );

const settingsSchema = z.object({
  PADDLOCK_DATABASE_URL: databaseUrl.default('sqlite:paddlock.db'),
  PADDLOCK_HOST: z
    .union([z.hostname(), z.ipv6()], { error: 'expected a host name or IP address, with no port' })
    .default('127.0.0.1'),
  PADDLOCK_PORT: portInput.default(8787),
  PADDLOCK_STORE: storeNameInput.default('main'),
  PADDLOCK_API_TOKEN: z
    .string()
    .regex(/^[ -~]+$/, 'expected one line of printable ASCII')
    .optional(),
  PADDLOCK_ACCOUNT_FIELD: text,
  PADDLOCK_PLANS: text,
  PADDLOCK_PRODUCTS: commaList.pipe(productsInput).optional(),
  PADDLOCK_NOTIFY_FROM: instantInput.optional(),
  PADDLOCK_NOTIFY_URL: text,
  PADDLOCK_NOTIFY_SECRET: text,
  PADDLOCK_LOG_LEVEL: oneOf(['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent']).default('info'),
  PADDLOCK_GRACE_DAYS: numberUpTo(366, DECIMAL, 'a number of days').default(30),
  PADDLOCK_SLACK_HOURS: numberUpTo(366 * 24, DECIMAL, 'a number of hours').default(24),
  PADDLOCK_RECONCILE_MINUTES: numberUpTo(30 * 24 * 60, DECIMAL, 'a number of minutes').default(15),
  PADDLOCK_FAILED_BODY_DAYS: numberUpTo(3660, DECIMAL, 'a number of days').default(30),
  PADDLE_ENVIRONMENT: oneOf(['sandbox', 'live']),
  PADDLE_WEBHOOK_SECRET: commaList.default([]),
  PADDLE_API_KEY: text,
  PADDLE_API_URL: text,
  PADDLE_CLASSIC_PUBLIC_KEY: text,
  PADDLE_CLASSIC_VENDOR_ID: text,
  PADDLE_CLASSIC_AUTH_CODE: text,
  PADDLE_CLASSIC_API_URL: text,
});

export type Settings = z.output<typeof settingsSchema>;

/** The environment, over `.env` in the working folder. Values are trimmed, and an empty one is unset. */
export function readVariables(environment: Variables = process.env, path = '.env'): Variables {
  const given = [readEnvFile(path), environment].flatMap((variables) => Object.entries(variables));
  return Object.fromEntries(given.map(([name, value]) => [name, value?.trim()]).filter(([, value]) => value));
}

function readEnvFile(path: string): Variables {
  try {
    return existsSync(path)
      ? parse(new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path)))
      : {};
  } catch (error) {
    throw new PaddlockError('invalid', `Cannot read ${path} as UTF-8 text: ${messageOf(error)}`);
  }
}

/** Throws `invalid` with the name of each bad setting. */
export function loadSettings(variables: Variables = readVariables()): Settings {
  return parseInput(settingsSchema, variables);
}

/** Checks a database's URL that came in this flag. */
export function databaseUrlIn(flag: string, text = ''): string {
  return parseInput(z.object({ [flag]: databaseUrl }), { [flag]: text.trim() })[flag] as string;
}

/** Likely misspellings. `PADDLE_` names are left alone, since the host's own app may use them. */
export function unknownSettings(variables: Variables): string[] {
  return Object.keys(variables).filter(
    (name) => name.startsWith('PADDLOCK_') && !(name in settingsSchema.shape),
  );
}

/** Adapters check their own options. This makes their complaints name the settings behind them. */
export function namingSettings<Made>(
  names: Record<string, keyof Settings | `--${string}`>,
  make: () => Made,
): Made {
  try {
    return make();
  } catch (error) {
    if (!(error instanceof PaddlockError)) throw error;
    const options = new RegExp(`\\b(${Object.keys(names).join('|')})\\b`, 'g');
    const message = error.message
      .replace(/^Bad .*? option: /, '')
      .replace(options, (option) => names[option] ?? option);
    throw new PaddlockError('invalid', message);
  }
}
