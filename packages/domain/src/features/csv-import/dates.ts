import { parse } from 'date-fns/parse';
import { LRUCache } from 'lru-cache';
import { instantInput } from '../../values/input.ts';
import { type Instant, instantAt, SECOND_MS } from '../../values/time.ts';
import { BadCell, quoted } from './problems.ts';

export type DateOrder = 'day-first' | 'month-first';

const DAY_FIRST = ['d M yy', 'd M yyyy'];
const MONTH_FIRST = ['M d yy', 'M d yyyy'];
const UNAMBIGUOUS = ['yyyy M d', 'yyyyMMdd', 'd MMMM yy', 'd MMMM yyyy', 'MMMM d yyyy', 'yyyy MMMM d'];

/** Two-digit years fall within fifty years of this. */
const REFERENCE = new Date(2040, 0, 1);
const LONGEST_DATE = 60;

const WITH_TIME =
  /^(.+?)(?:t|,? )(\d\d?):(\d\d)(?::(\d\d)(\.\d{1,9})?)? ?(am|pm)? ?(?:z|utc|gmt)?(?:([+-]\d\d):?(\d\d)?)?$/;

/** The day as `2027-01-31` by each reading, or null where it has none. */
type Readings = Readonly<Record<DateOrder, string | null>>;

/** Reads one file's dates, and learns from `31/01/2027` how the file means `01/02/2027`. */
export class DateReader {
  /** The orders that some date has allowed alone. */
  private readonly ordersSeen = new Set<DateOrder>();
  private readonly days = new LRUCache<string, Readings>({ max: 20_000, memoMethod: readingsOf });
  private readonly order: DateOrder | undefined;
  metAmbiguity = false;

  constructor(order: DateOrder | undefined) {
    this.order = order;
  }

  /** The order that would settle the dates which it had to refuse, if all the others agree on one. */
  get learnedOrder(): DateOrder | undefined {
    return this.metAmbiguity && this.ordersSeen.size === 1 ? [...this.ordersSeen][0] : undefined;
  }

  read(cell: string): Instant | BadCell {
    if (cell.length > LONGEST_DATE) return notADate(cell);
    if (/^[1-9]\d{9}$/.test(cell)) return instantAt(Number(cell) * SECOND_MS).replace('.000', '');
    if (/^\d{5}([.,]\d+)?$/.test(cell))
      return new BadCell(`${quoted(cell)} is a spreadsheet's count of days. Format the column as a date`);
    const text = cell.toLowerCase().replace(/\s+/g, ' ');
    const time = WITH_TIME.exec(text);
    const day = this.dayOf(time?.[1] ?? text, cell);
    if (day instanceof BadCell) return day;
    if (time === null) return `${day}T00:00:00Z`;
    return instantInput.safeParse(`${day}T${timeOf(time)}`).data ?? notADate(cell);
  }

  private dayOf(text: string, cell: string): string | BadCell {
    const readings = this.days.memo(text);
    const { 'day-first': dayFirst, 'month-first': monthFirst } = readings;
    if (dayFirst === monthFirst) return dayFirst ?? notADate(cell);
    if (this.order !== undefined)
      return readings[this.order] ?? new BadCell(`${quoted(cell)} is not a ${this.order} date`);
    if (dayFirst !== null && monthFirst !== null) {
      this.metAmbiguity = true;
      return new BadCell(
        `${quoted(cell)} is ambiguous: it could be ${dayFirst} or ${monthFirst}. Write it one of those ways, or give --date-order day-first or month-first`,
      );
    }
    this.ordersSeen.add(dayFirst === null ? 'month-first' : 'day-first');
    return (dayFirst ?? monthFirst) as string;
  }
}

function readingsOf(text: string): Readings {
  const words = text
    .replace(/^(mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\d)(st|nd|rd|th)\b|(?<=\bsep)t\b/g, '')
    .replace(/[ ,./-]+/g, ' ')
    .trim();
  // No country that writes a date with points puts the month first.
  const certain = dayIn(words, text.includes('.') ? [...UNAMBIGUOUS, ...DAY_FIRST] : UNAMBIGUOUS);
  return {
    'day-first': certain ?? dayIn(words, DAY_FIRST),
    'month-first': certain ?? dayIn(words, MONTH_FIRST),
  };
}

function dayIn(words: string, formats: readonly string[]): string | null {
  for (const format of formats) {
    // The parser would take 2021111 as well, which is two dates.
    if (format === 'yyyyMMdd' && words.length !== format.length) continue;
    const date = parse(words, format, REFERENCE);
    if (date.getFullYear() >= 1990)
      return instantAt(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate())).slice(0, 10);
  }
  return null;
}

/** A time with no zone is in UTC, as Paddle's own are. */
function timeOf(match: RegExpExecArray): string {
  const [, , hours, minutes, seconds = '00', fraction = '', half, zoneHours, zoneMinutes = '00'] = match;
  const hour = half === undefined ? Number(hours) : (Number(hours) % 12) + (half === 'pm' ? 12 : 0);
  const zone = zoneHours === undefined ? 'Z' : `${zoneHours}:${zoneMinutes}`;
  return `${String(hour).padStart(2, '0')}:${minutes}:${seconds}${fraction}${zone}`;
}

function notADate(cell: string): BadCell {
  return new BadCell(`${quoted(cell)} is not a date. Write it as 2027-01-31 or 2027-01-31 14:30:00`);
}
