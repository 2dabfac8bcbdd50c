import type { Effect, Entitlement, Paddlock, Step } from '@paddlock/domain';
import type { VNode } from 'preact';
import { type Names, productName, readNames } from '../names.ts';
import { isStillBilled, nextChargeDate } from './subscription-table.tsx';
import { date, label, REASONS } from './words.ts';

export interface Foresight {
  readonly effect: Effect;
  readonly names: Names;
}

export async function foresee(paddlock: Paddlock, ...steps: Step[]): Promise<Foresight> {
  const effect = await paddlock.previewEffect(...steps);
  const productIds = effect.accounts.flatMap(({ before, after }) =>
    [...before, ...after].map(({ productId }) => productId),
  );
  return {
    effect,
    names: await readNames(paddlock, [...effect.orders, ...effect.subscriptions], productIds),
  };
}

interface Line {
  readonly account: string;
  readonly words: string;
  readonly change: 'ends' | 'changes' | null;
}

const termOf = ({ until }: Entitlement): string => (until === null ? 'for good' : `until ${date(until)}`);

function compare(product: string, before?: Entitlement, after?: Entitlement): Omit<Line, 'account'> {
  if (!after?.active) {
    if (before?.active) return { change: 'ends', words: `loses ${product}.` };
    return {
      change: null,
      words: `still has no access to ${product}.${after ? ` ${REASONS[after.reason]}.` : ''}`,
    };
  }
  const amount = after.quantity === 1 ? product : `${after.quantity} × ${product}`;
  if (!before?.active) return { change: 'changes', words: `gets ${amount} ${termOf(after)}.` };
  if (before.quantity !== after.quantity)
    return {
      change: 'changes',
      words: `goes from ${before.quantity} to ${after.quantity} × ${product}, ${termOf(after)}.`,
    };
  return {
    change: before.until === after.until ? null : 'changes',
    words: `keeps ${amount} ${termOf(after)}.`,
  };
}

/** Every product whose access changes, and those of the sales at hand even where it does not. */
function linesOf({ effect, names }: Foresight): Line[] {
  const atHand = new Set(
    [...effect.orders, ...effect.subscriptions].flatMap(({ items }) =>
      items.map(({ productId }) => productId),
    ),
  );
  return effect.accounts.flatMap(({ account, before, after }) =>
    [...new Set([...before, ...after].map(({ productId }) => productId))].flatMap((id) => {
      const isIt = ({ productId }: Entitlement): boolean => productId === id;
      const line = compare(productName(names, id), before.find(isIt), after.find(isIt));
      return line.change !== null || atHand.has(id) ? { account, ...line } : [];
    }),
  );
}

export function EffectList({
  when,
  billedId,
  ...foresight
}: Foresight & {
  when?: string;
  /** The subscription of which to say that Paddle goes on billing it, if it does. */
  billedId?: string | null | undefined;
}): VNode {
  const lines = linesOf(foresight);
  const any = (change: Line['change']): boolean => lines.some((line) => line.change === change);
  const verdict = any('changes') ? 'changes' : any('ends') ? 'ends' : 'does not change';
  const { subscriptions, cases } = foresight.effect;
  return (
    <div class="effect">
      <b>{when ? `${when}, access ${verdict}` : `Access ${verdict}`}</b>
      <ul>
        {lines.map(({ account, words }) => (
          <li>
            <bdi>{account}</bdi> {words}
          </li>
        ))}
        {subscriptions
          .filter((each) => each.id === billedId && isStillBilled(each))
          .map((subscription) => (
            <li>
              <b>Paddle goes on billing</b> <code>{subscription.id}</code>
              {nextChargeDate(subscription) && `, next on ${nextChargeDate(subscription)}`}.
            </li>
          ))}
        {cases.map(({ kind, status }) => (
          <li>
            The case “{label(kind)}” {status === 'open' ? 'opens' : 'closes'}.
          </li>
        ))}
      </ul>
    </div>
  );
}
