import { z } from 'zod';
import { PaddlockError } from './errors.ts';
import { LONGEST_ACCOUNT, LONGEST_EMAIL, LONGEST_ID } from './ids.ts';
import { instantAt } from './time.ts';

/** Exact text, counted in characters as people count them rather than in UTF-16 units. */
export function exactText(longest: number): z.ZodString {
  return z
    .string()
    .min(1)
    .max(longest, `Too long: expected at most ${longest} characters`)
    .refine((text) => text.isWellFormed(), { error: 'Invalid text: it holds half of a surrogate pair' });
}

/** An id that Paddle or Paddlock made. People paste these, and none has spaces around it. */
export const idInput = z.string().trim().min(1).max(LONGEST_ID);
export const accountInput = exactText(LONGEST_ACCOUNT);
/** Only as strict as it must be to catch what is no email at all. */
export const emailInput = z
  .string()
  .trim()
  .max(LONGEST_EMAIL)
  .regex(/^[^\s@]+@[^\s@]+$/, 'Invalid email: expected a name, an @ and a domain');
export const amountInput = z.int().min(0);
export const quantityInput = z.int().min(1).max(999_999_999);

export const currencyInput = z
  .string()
  .trim()
  .toUpperCase()
  .regex(/^[A-Z]{3}$/, 'Invalid currency: expected a three-letter code such as USD');

const rfc3339 = z.iso.datetime({ offset: true });

/** Keeps the fraction as given. A date alone means 00:00 UTC; a time with no zone is ambiguous. */
export const instantInput = z
  .string()
  .trim()
  .max(40)
  .toUpperCase()
  .overwrite((text) => {
    // A `+` that was not escaped in a query string arrives as a space.
    const spelled = text
      .replace(/^(\d{4}-\d\d-\d\d)$/, '$1T00:00:00Z')
      .replace(/^(.{10}) /, '$1T')
      .replace(/ (\d\d:\d\d)$/, '+$1');
    if (!rfc3339.safeParse(spelled).success) return text;
    return `${instantAt(Date.parse(spelled)).slice(0, -5)}${/\.\d{1,9}/.exec(spelled)?.[0] ?? ''}Z`;
  })
  .check(
    z.iso.datetime({
      error:
        'Invalid time: expected a date such as 2027-01-31, or a time with its zone such as 2027-01-31T12:00:00Z',
    }),
  );

export const pageInput = z.strictObject({
  limit: z.int().min(1).max(1000).default(100),
  after: z
    .string()
    .regex(/^\d{1,15}$/, 'Invalid cursor: expected the `next` of the page before')
    .optional(),
  newestFirst: z.boolean().default(false),
});

export const actionInput = z.strictObject({
  actor: z.string().trim().min(1).max(100).default('host').describe('Who is acting, for the timeline'),
  note: z.string().trim().max(500).optional(),
});

export type ActionInput = z.input<typeof actionInput>;

export function parseInput<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
  name = 'input',
): z.output<Schema> {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const causes = result.error.issues
    .slice(0, 5)
    .map(({ path, message }) => `${path.join('.') || name}: ${message}`);
  throw new PaddlockError('invalid', causes.join('; '));
}

export function functionInput<Callable>(): z.ZodCustom<Callable, Callable> {
  return z.custom<Callable>((value) => typeof value === 'function', 'Expected a function');
}
