import { z } from 'zod';
import { type ByPlanNames, choosePrice, type Plan, type PlanBook, type Plans } from '../../model/plans.ts';
import type { KeptItems, SubscriptionRecord, Wanted } from '../../model/subscription.ts';
import { PRORATIONS, type SubscriptionCommand, TIMINGS } from '../../ports/provider.ts';
import { stageAt, stagesOf } from '../../rules/access/access.ts';
import { areSameItems, pendingChangeOf } from '../../rules/subscriptions/kept-items.ts';
import { type SubscriptionState, stateOf } from '../../rules/subscriptions/state.ts';
import { PaddlockError } from '../../values/errors.ts';
import { idInput, quantityInput } from '../../values/input.ts';
import { compareInstants, type Instant, instantAt } from '../../values/time.ts';
import { MOST_ITEMS } from '../orders/checkout.ts';
import { planNameInput } from '../plans/plans-input.ts';
import type { Needs } from '../shared/needs.ts';
import { ownedActionInput } from './read-subscription.ts';

export const planChangeInput = ownedActionInput
  .extend({
    items: z
      .array(z.strictObject({ priceId: idInput, quantity: quantityInput }))
      .min(1)
      .max(MOST_ITEMS)
      .optional()
      .describe('Everything that the subscription is to have. Or else give `plan`, `price` or `seats`'),
    plan: planNameInput.optional().describe('Default: its plan'),
    price: planNameInput.optional().describe("Default: the plan's price of the same name, or its only one"),
    seats: quantityInput.optional().describe('Default: as many as it has'),
    effectiveFrom: z
      .enum([...TIMINGS, 'auto'])
      .default('immediately')
      .describe("`auto` makes a downgrade at the period's end, and any other change at once"),
    proration: z
      .enum(PRORATIONS)
      .optional()
      .describe(
        'For a change made at once. Default: `prorated_immediately`, and no charge on trial or while paused',
      ),
  })
  .superRefine(({ items, plan, price, seats, effectiveFrom, proration }, context) => {
    const refuse = (field: string, message: string): void =>
      context.addIssue({ code: 'custom', path: [field], message });
    if ((items === undefined) === ((plan ?? price ?? seats) === undefined))
      refuse('items', 'Give either these, or some of `plan`, `price` and `seats`');
    if (items && effectiveFrom === 'auto')
      refuse('effectiveFrom', '`auto` goes by plans, and not by `items`');
    if (proration && proration !== 'do_not_bill' && effectiveFrom === 'next_billing_period')
      refuse('proration', "A change at the period's end has nothing to prorate");
  });

export type ChangeInput<Defined extends Plans = Plans> = Omit<
  z.input<typeof planChangeInput>,
  'plan' | 'price'
> &
  ByPlanNames<Defined>;

type Input = z.output<typeof planChangeInput>;

export type ChangeCommand = Extract<SubscriptionCommand, { action: 'change' }>;

export interface ResolvedChange {
  readonly command: ChangeCommand;
  /** When it takes effect. Null for at once. */
  readonly keepUntil: Instant | null;
  /** The change that is already scheduled. */
  readonly pending: KeptItems | null;
}

/** Works out what to ask of Paddle. It changes nothing, so a preview shares it. */
export async function resolveChange(
  needs: Needs<'settings' | 'providers' | 'clock'>,
  subscription: SubscriptionRecord,
  input: Input,
): Promise<ResolvedChange> {
  const now = instantAt(needs.clock.now());
  const state = stateOf(subscription);
  const pending = pendingChangeOf(subscription, state, now);
  const paid = pending?.items ?? state.items;
  // A second change for the period's end builds on the one that is already scheduled. A change made at once
  // starts from the items that are in force.
  const base = input.effectiveFrom === 'next_billing_period' ? state.items : paid;
  const move = input.items ? null : moveOf(needs, subscription, base, input);
  const items = input.items ?? (move as Move).items;
  const waits =
    input.effectiveFrom === 'auto'
      ? state.status === 'active' && (await isDowngrade(needs, subscription, move as Move))
      : input.effectiveFrom === 'next_billing_period' && state.status !== 'paused';
  if (waits || pending) refuseIfEnding(subscription, state);
  if (waits) {
    const keepUntil = pending?.until ?? paidTimeEnd(needs, subscription, state, now);
    return { command: unbilledChange(items), keepUntil, pending };
  }
  const { proration } = input;
  const command: ChangeCommand = {
    action: 'change',
    items,
    proration: proration ?? 'prorated_immediately',
    freeIfUnbilled: proration === undefined && (state.status === 'trialing' || state.status === 'paused'),
  };
  return { command, keepUntil: null, pending };
}

export function unbilledChange(items: Wanted): ChangeCommand {
  return { action: 'change', items, proration: 'do_not_bill' };
}

/** The plan's item before and after, and all the items afterwards. */
interface Move {
  readonly from: Wanted[number];
  readonly to: Wanted[number];
  readonly ranksHigherBy: number;
  readonly items: Wanted;
}

function moveOf(
  { settings, providers }: Needs<'settings' | 'providers'>,
  subscription: SubscriptionRecord,
  items: SubscriptionState['items'],
  input: Input,
): Move {
  const { id, provider } = subscription;
  const main = settings.plans.mainOf(items);
  const from = main?.item ?? (items.length === 1 ? items[0] : undefined);
  if (from === undefined)
    throw new PaddlockError(
      'conflict',
      `No plan lists any item of ${id}, so there is none to replace. Give \`items\``,
    );
  const plan = input.plan === undefined ? main?.plan : settings.plans.named(input.plan);
  const trialing = stateOf(subscription).status === 'trialing';
  const priceId = priceIdFor(plan, main, input, trialing) ?? from.priceId;
  if (priceId !== from.priceId && !providers.gateway(provider).sells(priceId))
    throw new PaddlockError(
      'conflict',
      `${id} is on Paddle ${provider}, which does not sell ${priceId}. Give \`items\``,
    );
  const to = { priceId, quantity: input.seats ?? from.quantity };
  const others = items.filter((item) => item !== from && item.priceId !== priceId);
  return {
    from,
    to,
    ranksHigherBy: plan && main ? plan.rank - main.plan.rank : 0,
    items: [to, ...others.map((item) => ({ priceId: item.priceId, quantity: item.quantity }))],
  };
}

/** Null to keep the price that it has, which may be an old one that is no longer on sale. */
function priceIdFor(
  plan: Plan | undefined,
  main: ReturnType<PlanBook['mainOf']>,
  { price }: Input,
  trialing: boolean,
): string | null {
  if (plan === main?.plan && (price === undefined || price === main?.price)) return null;
  if (plan === undefined)
    throw new PaddlockError('invalid', 'plan: Required, since the subscription is on none');
  const sameName = main?.price && Object.hasOwn(plan.prices, main.price) ? main.price : undefined;
  const name = choosePrice(plan, price ?? sameName);
  return (trialing ? undefined : plan.withoutTrial[name]) ?? (plan.prices[name] as string);
}

/** Within one plan, a smaller bill is a downgrade: fewer seats, or a shorter cycle. */
async function isDowngrade(
  { providers }: Needs<'providers'>,
  { provider }: SubscriptionRecord,
  { from, to, ranksHigherBy }: Move,
): Promise<boolean> {
  if (ranksHigherBy !== 0) return ranksHigherBy < 0;
  const ids = [from.priceId, to.priceId];
  const prices = ids[0] === ids[1] ? [] : ((await providers.gateway(provider).findPrices?.(ids)) ?? []);
  const [before, after] = ids.map((id) => prices.find((price) => price.id === id)?.amount);
  if (before === undefined || after === undefined) return to.quantity < from.quantity;
  return after * to.quantity < before * from.quantity;
}

/** Paddle cannot move the billing date of such a subscription, which a change of cycle needs. */
function refuseIfEnding({ id }: SubscriptionRecord, { scheduledChange }: SubscriptionState): void {
  if (scheduledChange !== null)
    throw new PaddlockError(
      'conflict',
      `${id} is scheduled to ${scheduledChange.action}. Withdraw that first`,
    );
}

function paidTimeEnd(
  { settings }: Needs<'settings'>,
  subscription: SubscriptionRecord,
  state: SubscriptionState,
  now: Instant,
): Instant {
  const refuse = (why: string): never => {
    throw new PaddlockError(
      'conflict',
      `${subscription.id} ${why}, so no change can wait for its period's end`,
    );
  };
  const { status, period } = state;
  if (status !== 'active' && status !== 'trialing') refuse(`is ${status}`);
  if (period === null || compareInstants(period.endsAt, now) <= 0)
    return refuse('is waiting for word of its next period');
  const { items, reasonBefore } = stageAt(stagesOf(subscription, state), now, settings);
  const isPaidUp = reasonBefore === 'subscribed' || reasonBefore === 'trialing';
  if (!isPaidUp || !areSameItems(items, state.items))
    refuse('is blocked, or has items that are not paid for');
  return period.endsAt;
}
