import { formatted } from '../money.ts';
import { Refusal } from '../refusal.ts';
import type { Account } from './account.ts';
import { COUNTRIES, currencyIn, isCountry } from './countries.ts';
import { type Listing, pageOf } from './listing.ts';
import { amountsPayload, discountPayload, pricePayload, productPayload } from './payloads.ts';
import { bill } from './pricing.ts';
import type { Line, Price } from './records.ts';
import { parsed, pricingPreview } from './requests.ts';
import { type Answer, includes, type Routes } from './routes.ts';

function list<T extends { readonly id: string }>(
  all: readonly T[],
  url: URL,
  filters: Listing<T>['filters'],
  payloadOf: (record: T) => object,
): Answer {
  const listing = {
    defaultPageSize: 50,
    largestPageSize: 200,
    filters: { id: ({ id }: T) => id, status: () => 'active', ...filters },
  };
  const { records, pagination } = pageOf(all, url, listing);
  return { data: records.map(payloadOf), pagination };
}

function found<T>(record: T | undefined, id: string): T {
  if (record === undefined) throw new Refusal('not_found', `Entity ${id} not found`, 404);
  return record;
}

export function catalogueRoutes(account: Account): Routes {
  const { prices, discounts } = account;
  const priceReply = (price: Price, url: URL): object => ({
    ...pricePayload(price),
    ...(includes(url, 'product') && { product: productPayload(price) }),
  });
  return {
    'GET /prices/:id': ({ id, url }) => ({ data: priceReply(found(prices.find(id), id), url) }),
    'GET /products/:id': ({ id }) => ({ data: productPayload(found(prices.list({ productId: id })[0], id)) }),
    'GET /discounts/:id': ({ id }) => ({ data: discountPayload(discounts.get(id)) }),

    'GET /prices': ({ url }) => {
      // Paddle lists archived and custom prices only when it is asked to.
      const listed = prices.list({
        ...(!url.searchParams.has('status') && { archived: false }),
        ...(!url.searchParams.has('type') && { custom: false }),
      });
      const filters: Listing<Price>['filters'] = {
        product_id: (price) => price.productId,
        status: (price) => (price.archived ? 'archived' : 'active'),
        type: (price) => (price.custom ? 'custom' : 'standard'),
        recurring: (price) => String(price.cycle !== null),
      };
      return list(listed, url, filters, (price) => priceReply(price, url));
    },

    'GET /products': ({ url }) => {
      const products = new Map(
        prices.list().map((price) => [price.productId, { ...price, id: price.productId }]),
      );
      return list([...products.values()], url, {}, productPayload);
    },

    'GET /discounts': ({ url }) =>
      list(
        discounts.list(),
        url,
        { code: ({ code }) => [code, code.toUpperCase(), code.toLowerCase()] },
        discountPayload,
      ),

    'POST /pricing-preview': ({ body }) => ({ data: previewPrices(account, body) }),
  };
}

/** Each item is priced by itself, at what it costs after any trial. */
function previewPrices(account: Account, body: unknown): object {
  const request = parsed(pricingPreview, body);
  const items = request.items.map(({ price_id, quantity }) => ({
    price: account.prices.get(price_id),
    quantity,
  }));
  const country = request.address?.country_code;
  const currency = request.currency_code ?? currencyIn(country, items[0]?.price as Price);
  const taxRate = isCountry(country) ? COUNTRIES[country].taxRate : 0;
  const discount = request.discount_id ? account.discounts.get(request.discount_id) : null;
  const heading = { customerId: null, currency, origin: 'subscription_recurring' } as const;
  const inWords = (amounts: object): object =>
    Object.fromEntries(
      Object.entries(amounts).map(([name, amount]) => [name, formatted(Number(amount), currency)]),
    );

  const lineItems = items.map((item) => {
    const line = bill(account, heading, [item], { taxRate, discountCode: discount?.code }).lines[0] as Line;
    const [unitTotals, totals] = [amountsPayload(line, line.quantity), amountsPayload(line)];
    const saving = { total: String(line.discount), formatted_total: formatted(line.discount, currency) };
    return {
      price: pricePayload(line.price),
      product: productPayload(line.price),
      quantity: line.quantity,
      tax_rate: String(taxRate),
      unit_totals: unitTotals,
      formatted_unit_totals: inWords(unitTotals),
      totals,
      formatted_totals: inWords(totals),
      discounts: discount ? [{ discount: discountPayload(discount), ...saving }] : [],
    };
  });
  return {
    customer_id: null,
    address_id: null,
    business_id: null,
    currency_code: currency,
    discount_id: discount?.id ?? null,
    address: request.address ? { postal_code: null, ...request.address } : null,
    customer_ip_address: request.customer_ip_address ?? null,
    details: { line_items: lineItems },
    available_payment_methods: ['card'],
  };
}
