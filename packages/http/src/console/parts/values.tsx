import { formatMoney, type Instant } from '@paddlock/domain';
import type { VNode } from 'preact';
import { accountPath, eventPath, orderPath, subscriptionPath } from '../paths.ts';
import { date, label, timeOfDay } from './words.ts';

export type Tone = 'good' | 'warn' | 'bad' | 'plain';

const TONES: Record<Exclude<Tone, 'plain'>, readonly string[]> = {
  good: ['paid', 'completed', 'active', 'trialing', 'applied', 'delivered', 'approved'],
  warn: [
    'pending',
    'on_hold',
    'past_due',
    'billed',
    'unpaid',
    'waiting',
    'open',
    'sending',
    'sent',
    'entered',
    'being_refunded',
  ],
  bad: ['disputed', 'failed', 'dead', 'rejected'],
};

export function Status({ of }: { of: string }): VNode {
  const tone = Object.entries(TONES).find(([, statuses]) => statuses.includes(of))?.[0] ?? 'plain';
  return <span class={`badge ${tone}`}>{label(of)}</span>;
}

const UNKNOWN = <span class="faint">Unknown</span>;

export function Money({ amount, currency }: { amount: number | null; currency: string }): VNode {
  if (amount === null) return UNKNOWN;
  return (
    <span class="money">
      {formatMoney(amount, currency)} <small>{currency}</small>
    </span>
  );
}

export function Time({ at }: { at: Instant | null }): VNode {
  if (at === null) return UNKNOWN;
  return (
    <time dateTime={at} title={at}>
      {date(at)}, {timeOfDay(at)}
    </time>
  );
}

const PATHS = { order: orderPath, subscription: subscriptionPath, event: eventPath };

/** In a table, a long id shows its two ends. */
export function IdLink({ to, id, whole }: { to: keyof typeof PATHS; id: string; whole?: boolean }): VNode {
  const isShortened = !whole && /^\w{21,}$/.test(id);
  return (
    <a class={isShortened ? 'id short' : 'id'} href={PATHS[to](id)} title={id}>
      {isShortened ? `${id.slice(0, 8)}…${id.slice(-6)}` : id}
    </a>
  );
}

export function AccountLink({ account }: { account: string }): VNode {
  return (
    <a href={accountPath(account)}>
      <bdi>{account}</bdi>
    </a>
  );
}
