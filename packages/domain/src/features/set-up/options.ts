import { z } from 'zod';
import { LONGEST_ALLOWANCE_MS } from '../../model/grant.ts';
import { PlanBook, type Plans } from '../../model/plans.ts';
import type { LockProvider } from '../../ports/lock-provider.ts';
import type { Logger } from '../../ports/logger.ts';
import type { Environment, Provider } from '../../ports/provider.ts';
import type { Store } from '../../ports/store.ts';
import type { TransientCache } from '../../ports/transient-cache.ts';
import { instantInput, parseInput } from '../../values/input.ts';
import { type Clock, DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../values/time.ts';
import { plansInput } from '../plans/plans-input.ts';
import { environmentOf } from './identity.ts';

export interface PaddlockOptions<Transaction = unknown, Defined extends Plans = Plans> {
  readonly store: Store<Transaction>;
  /** `paddleBilling(…)`, `paddleClassic(…)` or both. */
  readonly providers?: readonly Provider[] | undefined;
  /** What you sell, by name, lowest first: each plan's prices, features and limits. */
  readonly plans?: Defined | undefined;
  /** Stamped on checkouts, so that stores sharing a Paddle account keep to their own sales. Default `main`. */
  readonly storeName?: string | undefined;
  /** This store's product ids. An unstamped first sale of none of them is another store's. Default: all. */
  readonly products?: readonly string[] | undefined;
  /** What happened at Paddle before this time is booked and never told, since another system fulfils it. */
  readonly notifyFrom?: string | undefined;
  /** Default: that of the providers. A database remembers it, and refuses the other. */
  readonly environment?: Environment | undefined;
  /** How long access outlasts an active subscription's period. Default 1 day. */
  readonly slackMs?: number | undefined;
  /** How long access outlasts the date that a missed payment was due. Default 30 days, as Paddle retries. */
  readonly graceMs?: number | undefined;
  /** How long a change waits for its locks. Default 15 s; a webhook waits 3 s at most. */
  readonly lockWaitMs?: number | undefined;
  /** How long a handler may run. Default 10 s. */
  readonly handlerTimeoutMs?: number | undefined;
  /** How often a handler is tried before its notice is dead. Default 36, about a day. */
  readonly handlerAttempts?: number | undefined;
  /** How often deferred work reconciles with Paddle, given API credentials. Default 15 minutes; 0 is never. */
  readonly reconcileEveryMs?: number | undefined;
  /** How long the raw body of a failed event is kept for a retry. Default 30 days. */
  readonly failedBodyMs?: number | undefined;
  /** Replaces the store's own locks. */
  readonly locks?: LockProvider | undefined;
  readonly cache?: TransientCache | undefined;
  readonly clock?: Clock | undefined;
  /** A pino logger fits. By default warnings and errors go to the console. */
  readonly logger?: Logger | undefined;
  /** Called for each change that found a lock taken, with the time that it then took. */
  readonly onLockWait?: ((waitedMs: number) => void) | undefined;
}

export const storeNameInput = z
  .string()
  .regex(/^[\w.-]{1,64}$/, 'Invalid name: expected 1 to 64 letters, digits, dots, dashes or underscores');

const NO_PLANS = new PlanBook([]);

export const productsInput = z
  .array(
    z
      .string()
      .trim()
      .toLowerCase()
      .regex(
        /^(?!pri_)[\w.-]{1,100}$/,
        'Invalid id: expected a product id such as pro_01h… or 551234, and no price or name',
      ),
  )
  .min(1, 'Too few: expected at least one product id');

const settingsInput = z.object({
  store: z.custom((store) => typeof (store as Store | undefined)?.session === 'function', {
    error: 'Invalid store: expected memoryStore(), sqliteStore(path), mysqlStore(url) or another Store',
  }),
  plans: plansInput.default(NO_PLANS),
  storeName: storeNameInput.default('main'),
  products: productsInput.optional(),
  notifyFrom: instantInput.optional(),
  environment: z.enum(['sandbox', 'live']).optional(),
  slackMs: z.int().min(0).max(LONGEST_ALLOWANCE_MS).default(DAY_MS),
  graceMs: z
    .int()
    .min(0)
    .max(LONGEST_ALLOWANCE_MS)
    .default(30 * DAY_MS),
  lockWaitMs: z
    .int()
    .min(1)
    .max(HOUR_MS)
    .default(15 * SECOND_MS),
  handlerTimeoutMs: z
    .int()
    .min(1)
    .max(HOUR_MS)
    .default(10 * SECOND_MS),
  reconcileEveryMs: z
    .int()
    .min(0)
    .max(30 * DAY_MS)
    .default(15 * MINUTE_MS),
  handlerAttempts: z.int().min(1).default(36),
  failedBodyMs: z
    .int()
    .min(0)
    .max(3660 * DAY_MS)
    .default(30 * DAY_MS),
});

const adapter = z.unknown().optional();

/** Strict, since a misspelt option would leave its default in force unseen. */
export const optionsInput = z.strictObject({
  ...settingsInput.shape,
  providers: adapter,
  locks: adapter,
  cache: adapter,
  clock: adapter,
  logger: adapter,
  onLockWait: adapter,
} satisfies Record<keyof PaddlockOptions, z.ZodType>);

export interface Settings extends Omit<z.output<typeof settingsInput>, 'store' | 'environment'> {
  readonly environment: Environment | null;
}

export function settingsOf(options: PaddlockOptions): Settings {
  const { store, providers, locks, cache, clock, logger, onLockWait, environment, ...settings } = parseInput(
    optionsInput,
    options,
    'options',
  );
  return { ...settings, environment: environmentOf(options.providers ?? [], environment) };
}
