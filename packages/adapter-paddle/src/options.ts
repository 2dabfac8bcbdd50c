import { type Clock, type Environment, PaddlockError, systemClock } from '@paddlock/domain';
import { HOUR_MS, SECOND_MS } from '@paddlock/domain/ports';
import { z } from 'zod';
import { type Fetch, systemFetch } from './network.ts';
import { describeIssue, isRecord } from './values.ts';

export interface PaddleOptions {
  readonly environment: Environment;
  /** Replaces the environment's API address, for a proxy or a fake. */
  readonly apiUrl?: string | undefined;
  /** The custom data key that names the account in a sale made without a checkout. */
  readonly accountField?: string | undefined;
  /** For one API call, reply included. Default 15 s. */
  readonly timeoutMs?: number | undefined;
  readonly fetch?: Fetch | undefined;
  readonly clock?: Clock | undefined;
}

/** What reading an event depends on. */
export type Reading = Pick<PaddleOptions, 'environment' | 'accountField'>;

export const credential = z
  .string()
  .trim()
  .regex(/^[!-~]+$/, 'expected one word of printable ASCII');

function isPlainAddress(text: string): boolean {
  const url = URL.parse(text);
  return url !== null && /^https?:$/.test(url.protocol) && url.href === url.origin + url.pathname;
}

export const commonOptions = {
  environment: z.enum(['sandbox', 'live']),
  apiUrl: z
    .string()
    .trim()
    .refine(isPlainAddress, 'expected an http or https address with no password or query')
    .transform((text) => text.replace(/\/$/, ''))
    .optional(),
  accountField: z.string().trim().min(1).optional(),
  timeoutMs: z
    .number()
    .positive()
    .max(HOUR_MS)
    .default(15 * SECOND_MS),
  fetch: z
    .custom<Fetch>((value) => typeof value === 'function', 'expected a function')
    .default(() => systemFetch),
  clock: z
    .custom<Clock>(
      (value) => isRecord(value) && typeof value.now === 'function' && typeof value.after === 'function',
      'expected a Clock',
    )
    .default(systemClock),
};

export function readOptions<Schema extends z.ZodType>(
  product: string,
  schema: Schema,
  options: unknown,
): z.output<Schema> {
  const result = schema.safeParse(options);
  if (!result.success) {
    throw new PaddlockError('invalid', `Bad ${product} option: ${describeIssue(result.error)}`);
  }
  return result.data;
}
