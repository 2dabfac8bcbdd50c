import { z } from 'zod';
import { PaddlockError } from '../../values/errors.ts';
import { instantInput, parseInput } from '../../values/input.ts';
import { compareInstants, type Instant, instantAt, type Period } from '../../values/time.ts';

export interface PeriodInput {
  /** A day, month or year, which counts from its start in UTC; or a time with its zone. */
  readonly from: string;
  /** A day, month or year, all of which is included; or a time with its zone, which is not. */
  readonly to: string;
}

const periodInput = z.strictObject({ from: z.string().trim().max(60), to: z.string().trim().max(60) });

const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);

type CalendarDate = readonly [year: number, month?: number | undefined, day?: number | undefined];

/** `endsAt` is the first instant outside the period. */
export function readPeriod(input: PeriodInput): Period {
  const { from, to } = parseInput(periodInput, input, 'period');
  const { startsAt } = spanOf(from, 'from');
  const { endsAt } = spanOf(to, 'to');
  if (compareInstants(startsAt, endsAt) < 0) return { startsAt, endsAt };
  throw new PaddlockError('invalid', `to: the period ends (${to}) before it starts (${from})`);
}

function spanOf(text: string, name: string): Period {
  if (text.includes(':')) {
    const instant: Instant = parseInput(instantInput, text, name);
    return { startsAt: instant, endsAt: instant };
  }
  const refuse = (why: string): never => {
    throw new PaddlockError('invalid', `${name}: ${JSON.stringify(text)} ${why}. Write it like 2027-01-31`);
  };
  const [year, month, day] = calendarDateOf(text, refuse);
  const start = new Date(Date.UTC(year, (month ?? 1) - 1, day ?? 1));
  if (start.getUTCFullYear() !== year || start.getUTCMonth() + 1 !== (month ?? 1) || year > 9998)
    refuse('is not in the calendar');
  const endMs =
    month === undefined
      ? Date.UTC(year + 1, 0)
      : day === undefined
        ? Date.UTC(year, month)
        : Date.UTC(year, month - 1, day + 1);
  return { startsAt: start.toISOString(), endsAt: instantAt(endMs) };
}

function calendarDateOf(text: string, refuse: (why: string) => never): CalendarDate {
  const words = text
    .toLowerCase()
    .replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3')
    .replace(/(\d)(st|nd|rd|th)\b/, '$1')
    .split(/[\s,./-]+/)
    .filter(Boolean);
  const yearAt = words.findIndex((word) => /^\d{4}$/.test(word));
  if (yearAt < 0) refuse('is not a date with a four-digit year');
  const year = Number(words[yearAt]);
  const rest = words.toSpliced(yearAt, 1);
  const numbers = rest.filter((word) => /^\d\d?$/.test(word)).map(Number);
  const named = MONTHS.findIndex((month) => rest.some((word) => word.length >= 3 && month.startsWith(word)));
  if (rest.length > 2 || numbers.length + (named < 0 ? 0 : 1) < rest.length) refuse('is not a date');

  const [first, second] = numbers;
  if (named >= 0) return [year, named + 1, first];
  if (yearAt === 0 || first === undefined || second === undefined) return [year, first, second];
  if (first !== second && first <= 12 && second <= 12) refuse('could have the day or the month first');
  return [year, Math.min(first, second), Math.max(first, second)];
}
