import { type Plan, priceEntriesOf } from '../../model/plans.ts';
import type { CataloguePrice, Check } from '../../ports/provider.ts';
import { messageOf } from '../../values/errors.ts';
import { byId } from '../../values/lists.ts';
import type { Needs } from '../shared/needs.ts';

const NAME = 'plans';

/** Classic's ids are numbers, and its catalogue is not read. */
const isBillings = (id: string): boolean => !/^\d+$/.test(id);

/** Sets the plans against Paddle's catalogue. Trouble is a check, not an error. */
export async function checkPlans({ settings, providers }: Needs<'settings' | 'providers'>): Promise<Check[]> {
  const plans = settings.plans.all;
  if (plans.length === 0) return [];
  const priceIds = [...new Set(plans.flatMap(priceEntriesOf).map(([, id]) => id))].filter(isBillings);
  const productIds = plans.flatMap(({ products }) => products).filter(isBillings);
  const gateway = providers.all.find((provider) => provider.gateway?.findPrices)?.gateway;
  if (!gateway?.findPrices || !gateway.findProducts || priceIds.length + productIds.length === 0)
    return [
      {
        name: NAME,
        status: 'skipped',
        detail: "Only Billing's ids can be checked, and that needs its API key",
      },
    ];
  try {
    const prices = byId(await gateway.findPrices(priceIds));
    const products = await gateway.findProducts(productIds);
    const checks = plans.flatMap((plan) => [...priceChecks(plan, prices), ...productChecks(plan, products)]);
    const detail = `Paddle has all their Billing prices (${priceIds.length}) and products (${productIds.length})`;
    return checks.length > 0 ? checks : [{ name: NAME, status: 'ok', detail }];
  } catch (error) {
    const mend = 'Check that Paddle can be reached, and that the API key has price.read and product.read';
    return [
      { name: NAME, status: 'warning', detail: `They could not be checked. ${messageOf(error)}`, mend },
    ];
  }
}

function unknown(plan: Plan, what: string): Check {
  return {
    name: `plan ${plan.name}`,
    status: 'failed',
    detail: `Paddle has no ${what}`,
    mend: 'Copy the id from Paddle > Catalog. The sandbox and the live account have different ids',
  };
}

function* priceChecks(plan: Plan, prices: ReadonlyMap<string, CataloguePrice>): Iterable<Check> {
  const name = `plan ${plan.name}`;
  for (const [priceName, id] of priceEntriesOf(plan)) {
    const price = prices.get(id);
    if (price === undefined && isBillings(id)) yield unknown(plan, `price ${id} (${priceName})`);
    if (!price?.archived) continue;
    const mend = 'If it is retired, list its product under `products`, so that its subscribers keep the plan';
    yield {
      name,
      status: 'warning',
      detail: `${id} (${priceName}) is archived, so it cannot be bought`,
      mend,
    };
  }
  for (const [priceName, id] of Object.entries(plan.withoutTrial)) {
    const [usual, plain] = [prices.get(plan.prices[priceName] ?? ''), prices.get(id)];
    const mend = `In \`withoutTrial\`, name a copy of the ${priceName} price that has no trial`;
    if (plain?.hasTrial)
      yield { name, status: 'failed', detail: `${id} is listed as without a trial, but has one`, mend };
    if (usual && plain && (usual.cycle !== plain.cycle || usual.amount !== plain.amount))
      yield {
        name,
        status: 'warning',
        detail: `${id} differs from ${usual.id} in its amount or cycle`,
        mend,
      };
  }
}

function productChecks(plan: Plan, products: readonly string[]): Check[] {
  return plan.products
    .filter((id) => isBillings(id) && !products.includes(id))
    .map((id) => unknown(plan, `product ${id}`));
}

/** The same at start. It only logs: a fault in one plan, or Paddle being down, must not stop the webhooks. */
export async function logPlanFaults(needs: Needs<'settings' | 'providers' | 'logger'>): Promise<void> {
  for (const { name, status, detail, mend } of await checkPlans(needs)) {
    if (status === 'failed' || status === 'warning')
      needs.logger[status === 'failed' ? 'error' : 'warn']({ check: name, mend }, `${name}: ${detail}`);
  }
}
