import type { Customer, Order, Paddlock, Subscription } from '@paddlock/domain';

const ORDERS_SEARCHED_FOR_PRODUCTS = 100;

export type Sale = Order | Subscription;

/** What people call the buyers and products of some sales. */
export interface Names {
  readonly buyers: ReadonlyMap<string, Customer>;
  /** By product id. One that Paddle has never named goes by its id. */
  readonly products: ReadonlyMap<string, string>;
}

export const productName = ({ products }: Names, productId: string): string =>
  products.get(productId) ?? productId;

function productsOf(sales: readonly Sale[]): [id: string, name: string][] {
  return sales.flatMap(({ items }) =>
    items.flatMap(({ productId, name }): [string, string][] => (name ? [[productId, name]] : [])),
  );
}

export async function latestProducts(paddlock: Paddlock): Promise<Map<string, string>> {
  const { data } = await paddlock.listOrders({ limit: ORDERS_SEARCHED_FOR_PRODUCTS, newestFirst: true });
  return new Map(productsOf(data.toReversed()));
}

export async function readNames(
  paddlock: Paddlock,
  sales: readonly Sale[],
  otherProductIds: readonly string[] = [],
): Promise<Names> {
  const buyers = await paddlock.buyersOf(sales.map(({ id }) => id));
  const own = new Map(productsOf(sales));
  // A grant carries no name, so its product is looked for in other people's orders.
  const productIds = [
    ...otherProductIds,
    ...sales.flatMap(({ items }) => items.map(({ productId }) => productId)),
  ];
  const others = productIds.every((id) => own.has(id)) ? [] : await latestProducts(paddlock);
  return { buyers, products: new Map([...others, ...own]) };
}
