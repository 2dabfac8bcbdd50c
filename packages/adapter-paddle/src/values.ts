import { PaddlockError } from '@paddlock/domain';
import { LONGEST_EMAIL, LONGEST_ID } from '@paddlock/domain/ports';
import { z } from 'zod';

const LONGEST_LIST = 1000;
const LONGEST_REASON = 500;
const LONGEST_NAME = 200;

export function textOfAtMost(longest: number) {
  // Compiled, since `textOrNull` runs it by itself several times for each event.
  return z.compile(
    z
      .string()
      .min(1)
      .max(longest)
      .refine((text) => text.isWellFormed(), 'expected well-formed text'),
  );
}

export const id = textOfAtMost(LONGEST_ID);

export const email = textOfAtMost(LONGEST_EMAIL);

export const currency = z.string().regex(/^[A-Z]{3}$/, 'expected a three-letter currency code');

export const countryCode = z.compile(z.string().regex(/^[A-Z]{2}$/));

export const link = z.url({ protocol: /^https?$/ });

/** Text that `read` turns into a value, or into null when it is not what is `expected`. */
export function textAs<Value>(expected: string, read: (text: string) => Value | null) {
  return z
    .string()
    .transform(read)
    .pipe(z.custom<Awaited<Value>>((value) => value !== null, `expected ${expected}`));
}

/** Checks the length first, which `z.array().max()` does only after reading every item. */
export function listOf<Item extends z.ZodType>(item: Item) {
  return z
    .custom<unknown>(
      (value) => Array.isArray(value) && value.length <= LONGEST_LIST,
      `expected a list of at most ${LONGEST_LIST}`,
    )
    .pipe(z.array(item));
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** For a value that may be junk without harm. */
export function textOrNull(schema: z.ZodType<string>, value: unknown): string | null {
  return typeof value === 'string' ? (schema.safeParse(value).data ?? null) : null;
}

/** A person's or a product's. It is only ever shown, so junk counts as none. */
export function nameOf(value: unknown): string | null {
  return (typeof value === 'string' && value.trim().slice(0, LONGEST_NAME).toWellFormed()) || null;
}

/** Keeps the end, where the ledger's tag is. */
export function reasonOf(value: unknown): string {
  return typeof value === 'string' ? value.slice(-LONGEST_REASON).toWellFormed() : '';
}

/** Names the field and never its value, which may be personal data or a secret. */
export function describeIssue({ issues: [issue] }: z.ZodError): string {
  const problem = issue?.message.replace(/^Invalid \w+: /, '') ?? 'unreadable';
  return issue?.path.length ? `${issue.path.join('.')}: ${problem}` : problem;
}

export function notUnderstood(subject: string, problem: string): PaddlockError {
  return new PaddlockError('invalid', `Cannot understand Paddle's ${subject}: ${problem}`);
}

/** Makes a function that returns the fields that we use, or throws naming the first bad one. */
export function readerOf<Schema extends z.ZodType>(
  subject: string,
  schema: Schema,
): (value: unknown) => z.output<Schema> {
  let compiled: Schema | undefined;
  return (value) => {
    // Compiled on first use, so that commands which read no events start no slower.
    compiled ??= z.compile(schema);
    const result = compiled.safeParse(value);
    if (!result.success) throw notUnderstood(subject, describeIssue(result.error));
    return result.data;
  };
}
