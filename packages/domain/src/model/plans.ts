import { PaddlockError } from '../values/errors.ts';
import type { SubscriptionItem } from './fact.ts';

/** One plan, as the host writes it. */
export interface PlanDefinition {
  /** An account with no active plan has this one. */
  readonly default?: boolean | undefined;
  /** Paddle's price ids, by names of your choice, such as `monthly`. */
  readonly prices?: Readonly<Record<string, string>> | undefined;
  /** By the same names: the price to sell to an account that has had a trial. */
  readonly withoutTrial?: Readonly<Record<string, string>> | undefined;
  /** Billing or Classic product ids that also give the plan. */
  readonly products?: readonly (string | number)[] | undefined;
  readonly features?: readonly string[] | undefined;
  readonly limits?: Readonly<Record<string, number>> | undefined;
}

/** By name. Later plans rank higher. */
export type Plans = Readonly<Record<string, PlanDefinition>>;

/** Keeps the names of plans that are written apart from `createPaddlock`, so that a misspelt one does not compile. */
export function definePlans<const Defined extends Plans>(plans: Defined): Defined {
  return plans;
}

type KeysOf<Each> = Each extends unknown ? keyof Each & string : never;
type FieldOf<Defined extends Plans, Field extends keyof PlanDefinition> = {
  [Name in keyof Defined]: Field extends keyof Defined[Name] ? NonNullable<Defined[Name][Field]> : never;
}[keyof Defined];

export type PlanName<Defined extends Plans> = keyof Defined & string;
export type PriceName<Defined extends Plans> = KeysOf<FieldOf<Defined, 'prices'>>;
export type FeatureName<Defined extends Plans> = FieldOf<Defined, 'features'>[number] & string;
export type LimitName<Defined extends Plans> = KeysOf<FieldOf<Defined, 'limits'>>;

/** The fields that name a plan and its price in a call. */
export interface ByPlanNames<Defined extends Plans> {
  plan?: PlanName<Defined> | undefined;
  price?: PriceName<Defined> | undefined;
}

export interface Plan {
  readonly name: string;
  readonly rank: number;
  readonly isDefault: boolean;
  readonly prices: Readonly<Record<string, string>>;
  readonly withoutTrial: Readonly<Record<string, string>>;
  readonly products: readonly string[];
  readonly features: readonly string[];
  readonly limits: Readonly<Record<string, number>>;
}

export interface Listing {
  readonly plan: Plan;
  /** The price's name. Null when only its product is listed. */
  readonly price: string | null;
}

/** Something that was bought or given. Not everything names its price. */
export type Sold = Pick<SubscriptionItem, 'productId'> & { readonly priceId?: string | undefined };

/** The host's plans, once checked, with their look-ups. */
export class PlanBook {
  /** Lowest first. */
  readonly all: readonly Plan[];
  readonly fallback: Plan | undefined;
  readonly #byId = new Map<string, Listing>();

  constructor(all: readonly Plan[]) {
    this.all = all;
    this.fallback = all.find(({ isDefault }) => isDefault);
    for (const plan of all) {
      for (const id of plan.products) this.#byId.set(id, { plan, price: null });
      for (const [price, id] of priceEntriesOf(plan)) this.#byId.set(id, { plan, price });
    }
  }

  /** A listed price decides, since one product may have prices in several plans. */
  find({ priceId, productId }: Sold): Listing | undefined {
    return this.#byId.get(priceId ?? productId) ?? this.#byId.get(productId);
  }

  /** The item that gives the highest plan among these. */
  mainOf<Item extends Sold>(items: readonly Item[]): (Listing & { readonly item: Item }) | undefined {
    const listed = items.flatMap((item) => {
      const listing = this.find(item);
      return listing ? [{ ...listing, item }] : [];
    });
    return listed.sort((a, b) => b.plan.rank - a.plan.rank)[0];
  }

  named(name: string): Plan {
    if (this.all.length === 0) throw noPlans();
    const plan = this.all.find((each) => each.name === name);
    if (plan) return plan;
    const names = this.all.map((each) => each.name).join(', ');
    throw new PaddlockError(
      'invalid',
      `plan: There is no plan ${JSON.stringify(name)}. Expected one of ${names}`,
    );
  }
}

/** All that the rules know of the plans: which ids give one. */
export class ListedIds {
  readonly prices: readonly string[];
  /** As it is stored. The same ids always give the same text. */
  readonly text: string;
  readonly #ids: ReadonlySet<string>;

  constructor({ prices, products }: Record<'prices' | 'products', readonly string[]>) {
    this.prices = [...new Set(prices)].sort();
    this.text = JSON.stringify({ prices: this.prices, products: [...new Set(products)].sort() });
    this.#ids = new Set([...prices, ...products]);
  }

  get isEmpty(): boolean {
    return this.#ids.size === 0;
  }

  lists({ priceId, productId }: { readonly priceId: string; readonly productId: string | null }): boolean {
    return this.#ids.has(priceId) || (productId !== null && this.#ids.has(productId));
  }
}

export function noPlans(): PaddlockError {
  return new PaddlockError('not_configured', 'This needs plans. Set the option `plans`, or PADDLOCK_PLANS');
}

/** Each price id of the plan with its name, those without a trial included. */
export function priceEntriesOf(plan: Pick<Plan, 'prices' | 'withoutTrial'>): [name: string, id: string][] {
  return [...Object.entries(plan.prices), ...Object.entries(plan.withoutTrial)];
}

/** The name of the price that is meant. It may go unsaid where the plan has only one. */
export function choosePrice({ name, prices }: Plan, given: string | undefined): string {
  const names = Object.keys(prices);
  if (names.length === 0)
    throw new PaddlockError('invalid', `plan: ${name} has no prices, so it cannot be sold`);
  const chosen = given ?? (names.length === 1 ? names[0] : undefined);
  if (chosen !== undefined && names.includes(chosen)) return chosen;
  const fault = given === undefined ? 'has several prices' : `has no price ${JSON.stringify(given)}`;
  throw new PaddlockError('invalid', `price: The plan ${name} ${fault}. Expected one of ${names.join(', ')}`);
}
