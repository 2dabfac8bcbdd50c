import { z } from 'zod';
import { type Plan, PlanBook, priceEntriesOf } from '../../model/plans.ts';
import { idInput } from '../../values/input.ts';

/** The database keeps the listed ids in one setting, which has a limit. */
const LONGEST_ID_LIST = 15_000;

export const planNameInput = z.string().trim().min(1).max(100);

/** Classic's ids are numbers, and people write them so. */
const listedId = z.preprocess(
  (id) => (Number.isSafeInteger(id) ? String(id) : id),
  idInput.regex(/^[\w.:-]+$/, "Invalid id: expected one of Paddle's, such as pri_01h… or 551234"),
);

/** JSON has no infinity, so the largest whole number stands for it. */
const limit = z.preprocess(
  (value) => (value === Infinity ? Number.MAX_SAFE_INTEGER : value),
  z
    .number('Invalid limit: expected a number, without quotes. For no limit, write a very large one')
    .min(0, 'Invalid limit: the largest of each limit wins, so for no limit write a very large number'),
);

function byName<Value extends z.ZodType>(value: Value) {
  return z.record(z.string(), value).transform((record, context) => {
    const named = new Map<string, z.output<Value>>();
    for (const [key, each] of Object.entries(record)) {
      const name = planNameInput.safeParse(key).data;
      if (name !== undefined && !named.has(name)) named.set(name, each);
      else
        context.addIssue({
          code: 'custom',
          path: [key],
          message: 'Invalid name: empty, too long or repeated',
        });
    }
    return Object.fromEntries(named);
  });
}

const planInput = z.strictObject({
  default: z.boolean().default(false),
  prices: byName(listedId).default({}),
  withoutTrial: byName(listedId).default({}),
  products: z.array(listedId).default([]),
  features: z.array(planNameInput).default([]),
  limits: byName(limit).default({}),
});

export const plansInput = byName(planInput).transform((definitions, context) => {
  const plans = Object.entries(definitions).map(
    ([name, { default: isDefault, ...rest }], rank): Plan => ({ name, rank, isDefault, ...rest }),
  );
  for (const [path, message] of faultsOf(plans)) context.addIssue({ code: 'custom', path, message });
  return new PlanBook(plans);
});

function* faultsOf(plans: readonly Plan[]): Iterable<[path: string[], message: string]> {
  const places = new Map<string, { readonly plan: string; readonly price: string | null }>();
  const fallback = plans.find(({ isDefault }) => isDefault);
  for (const plan of plans) {
    const { name, prices, withoutTrial, products } = plan;
    // JavaScript moves such keys to the front of an object, and the order is the rank.
    if (/^\d+$/.test(name)) yield [[name], "A plan's name cannot be a number, since it would lose its rank"];
    if (plan.isDefault && plan !== fallback)
      yield [[name, 'default'], `Only one plan can be the default, and ${fallback?.name} is`];
    for (const price of Object.keys(withoutTrial)) {
      if (!Object.hasOwn(prices, price)) yield [[name, 'withoutTrial', price], '`prices` has no such name'];
    }
    const ids = [...priceEntriesOf(plan), ...products.map((id) => [null, id] as const)];
    for (const [price, id] of ids) {
      const path = price === null ? [name, 'products'] : [name, 'prices', price];
      if (id.startsWith(price === null ? 'pri_' : 'pro_'))
        yield [path, `${id} belongs in \`${price === null ? 'prices' : 'products'}\``];
      const first = places.get(id);
      if (first === undefined) places.set(id, { plan: name, price });
      else if (first.plan !== name) yield [path, `${id} already gives the plan ${first.plan}`];
      else if (price !== null && price !== first.price) yield [path, `${id} is already named ${first.price}`];
    }
  }
  if (JSON.stringify([...places.keys()]).length > LONGEST_ID_LIST)
    yield [
      [],
      `Too many ids: there is room for about 450 of Billing's. List products in place of old prices`,
    ];
}
