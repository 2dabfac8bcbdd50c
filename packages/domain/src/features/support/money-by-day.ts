import { type Tally, TIMELESS_MS } from '../../model/tally.ts';
import { MONEY_PREFIX, type MoneyFigure, subscriptionsTally } from '../../rules/money/tally.ts';
import { compareText, instantAt } from '../../values/time.ts';

/** Cash with tax, in minor units. `disputes` is less those won that day, so it can be negative. */
export type DayOfMoney = { readonly day: string; readonly currency: string } & Record<MoneyFigure, number>;

export type LiveSubscriptions = Record<'trialing' | 'active' | 'past_due', number>;

/** The newest day first. A day and currency in which no money moved has no row. */
export function moneyByDay(tallies: readonly Tally[]): DayOfMoney[] {
  const rows = new Map<string, DayOfMoney>();
  for (const { hourMs, name, count } of tallies) {
    if (!name.startsWith(MONEY_PREFIX) || count === 0) continue;
    const [figure, currency] = name.slice(MONEY_PREFIX.length).split(':') as [MoneyFigure, string];
    const day = instantAt(hourMs).slice(0, 10);
    const row = rows.get(day + currency) ?? { day, currency, sales: 0, refunds: 0, disputes: 0 };
    rows.set(day + currency, { ...row, [figure]: count });
  }
  return [...rows.values()].sort((a, b) => compareText(b.day, a.day) || compareText(a.currency, b.currency));
}

export function liveSubscriptions(tallies: readonly Tally[]): LiveSubscriptions {
  const countOf = (status: keyof LiveSubscriptions): number =>
    tallies.find(({ hourMs, name }) => hourMs === TIMELESS_MS && name === subscriptionsTally(status))
      ?.count ?? 0;
  return { trialing: countOf('trialing'), active: countOf('active'), past_due: countOf('past_due') };
}
