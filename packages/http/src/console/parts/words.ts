import type { CappedCount, Entitlement, Instant } from '@paddlock/domain';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '@paddlock/domain/ports';

const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

export const REASONS: Record<Entitlement['reason'], string> = {
  purchased: 'Bought outright',
  granted: 'Given with no payment',
  expired: 'The grant has ended',
  revoked: 'Access was revoked',
  starting: 'Paid, and the subscription is starting',
  trialing: 'On trial',
  subscribed: 'Subscribed',
  invoiced: 'Invoiced, and not paid yet',
  grace: 'Past due, within the grace period',
  ending: 'The subscription is ending',
  lapsed: 'The period ended with no renewal',
  unpaid: 'Past due, and the grace period is over',
  paused: 'The subscription is paused',
  canceled: 'The subscription was canceled',
  refunded: 'The payment was refunded',
  disputed: 'The payment is disputed',
  on_hold: 'The order is on hold',
  duplicate: 'A second payment for one order',
  awaiting_order: 'The payment is waiting for its checkout',
};

/** Where a code's own words would mislead, or say too little. */
const LABELS = new Map([
  ['change', 'Plan change'],
  ['charge', 'One-off charge'],
  ['entered', 'From your records'],
  ['sending', 'No answer yet'],
  ['sent', 'Awaiting approval'],
  ['foreign', 'Other stores'],
  ['stale-link', 'Paid after canceling'],
  ['refund-unknown', 'Unconfirmed refund'],
  ['ungranted', 'Paid for nothing'],
]);

/** An event's note ends in a status, as in `Order is on_hold`. */
export const plainNote = (note: string): string =>
  note.replace(/(?<=^\w+ is )\w+/, (code) => code.replaceAll('_', ' '));

export const plural = (count: number, noun: string): string =>
  `${number(count)} ${noun}${count === 1 ? '' : 's'}`;

/** `on_hold` becomes `On hold`. */
export function label(code: string): string {
  return LABELS.get(code) ?? code.charAt(0).toUpperCase() + code.slice(1).replace(/[_-]/g, ' ');
}

export const number = (count: number): string => count.toLocaleString('en');
export const cappedNumber = ({ count, capped }: CappedCount): string => number(count) + (capped ? '+' : '');
export const timeOfDay = (at: Instant): string => at.slice(11, 16);

export function date(at: Instant): string {
  return `${Number(at.slice(8, 10))} ${MONTHS[Number(at.slice(5, 7)) - 1]} ${at.slice(0, 4)}`;
}

export function ago(at: Instant, now: Instant): string {
  const ageMs = Date.parse(now) - Date.parse(at);
  if (ageMs < MINUTE_MS) return 'just now';
  if (ageMs < HOUR_MS) return `${Math.floor(ageMs / MINUTE_MS)} min ago`;
  if (ageMs < 2 * DAY_MS) return `${Math.floor(ageMs / HOUR_MS)} h ago`;
  return `${Math.floor(ageMs / DAY_MS)} days ago`;
}
