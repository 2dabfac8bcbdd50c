import { Refusal, requireWhole } from '../refusal.ts';
import { type Cycle, sameCycle } from '../timeline.ts';
import type { Account } from './account.ts';
import type { CustomData, Item, Price } from './records.ts';

export interface PriceOptions {
  /** Per unit, in minor units. */
  readonly amount: number;
  /** Default USD. */
  readonly currency?: string;
  /** Absent for a one-time price. */
  readonly interval?: Cycle['interval'] | undefined;
  readonly frequency?: number | undefined;
  readonly trialDays?: number | undefined;
  /** With `trialDays`: the trial starts without a card. */
  readonly cardless?: boolean;
  /** The amount in other currencies. Any not named here converts at par. */
  readonly localAmounts?: Readonly<Record<string, number>>;
  readonly taxIncluded?: boolean;
  readonly name?: string | undefined;
  readonly id?: string;
  /** Default: a new product. */
  readonly productId?: string | undefined;
  readonly productName?: string | undefined;
  /** The quantities that it sells in. Default 1 to 999,999. */
  readonly seats?: Price['seats'] | undefined;
  readonly archived?: boolean;
  readonly customData?: CustomData | null | undefined;
}

/** One unit of a price, or a line of a basket. */
export type ItemChoice = Price | { readonly priceId: string; readonly quantity?: number | undefined };

export function addPrice({ prices, world }: Account, options: PriceOptions, custom = false): Price {
  const { interval, frequency = 1 } = options;
  const sibling = options.productId && prices.list({ productId: options.productId })[0];
  return prices.put({
    id: options.id ?? world.ids.billing('pri'),
    productId: options.productId ?? world.ids.billing('pro'),
    productName: options.productName ?? (sibling ? sibling.productName : 'Inkwell Studio'),
    name: options.name ?? (interval === undefined ? 'Licence' : `Seat, by the ${interval}`),
    amount: requireWhole('amount', options.amount, 0),
    currency: options.currency ?? 'USD',
    localAmounts: { ...options.localAmounts },
    taxIncluded: options.taxIncluded ?? false,
    cycle: interval === undefined ? null : { interval, frequency },
    trialDays: options.trialDays ?? null,
    cardless: options.cardless ?? false,
    seats: options.seats ?? { minimum: 1, maximum: 999_999 },
    archived: options.archived ?? false,
    custom,
    customData: options.customData ?? null,
    createdAt: world.time.next(),
  });
}

export type StarterPrices = Record<'oneTime' | 'monthly' | 'annual' | 'trial' | 'yen', Price>;

export function addStarterPrices(account: Account): StarterPrices {
  const oneTime = addPrice(account, { amount: 4900 });
  const monthly = addPrice(account, { amount: 1000, interval: 'month' });
  const { productId } = monthly;
  return {
    oneTime,
    monthly,
    annual: addPrice(account, { amount: 10_000, interval: 'year', productId }),
    trial: addPrice(account, { amount: 1000, interval: 'month', trialDays: 14, productId }),
    yen: addPrice(account, { amount: 1500, currency: 'JPY', productId: oneTime.productId }),
  };
}

export function requireOnSale({ id, archived }: Price): void {
  if (archived) throw new Refusal('entity_archived', `Price ${id} is archived`);
}

export function chooseItems({ prices }: Account, choices: readonly ItemChoice[]): [Item, ...Item[]] {
  const items = choices.map((choice) =>
    'priceId' in choice
      ? { price: prices.get(choice.priceId), quantity: requireWhole('quantity', choice.quantity ?? 1, 1) }
      : { price: choice, quantity: 1 },
  );
  const [first, ...others] = items;
  if (first === undefined) throw new Refusal('bad_request', 'items must hold at least one price');
  for (const { price, quantity } of items) {
    const { minimum, maximum } = price.seats;
    if (quantity >= minimum && quantity <= maximum) continue;
    throw new Refusal(
      'transaction_item_quantity_out_of_range',
      `${price.name} sells in quantities from ${minimum} to ${maximum}, not ${quantity}`,
    );
  }
  const cycles = items.flatMap(({ price }) => price.cycle ?? []);
  if (cycles.some((cycle) => !sameCycle(cycle, cycles[0] ?? cycle))) {
    throw new Refusal(
      'transaction_price_different_billing_cycle',
      'Recurring items must share one billing cycle',
    );
  }
  return [first, ...others];
}
