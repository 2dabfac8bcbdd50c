import type { Shop } from './shop.ts';

export const PROVIDERS = ['billing', 'classic'] as const;

/** The stories that Billing and Classic share, in one vocabulary. None of them delivers anything. */
export function sellerOn({ paddle }: Pick<Shop, 'paddle'>, provider: (typeof PROVIDERS)[number]) {
  const { billing, classic } = paddle;
  if (provider === 'billing') {
    return {
      prices: billing.prices,
      buy: (price, { quantity = 1, ...buyer } = {}) =>
        billing.buy({ items: [{ priceId: price.id, quantity }], ...buyer }),
      renew: billing.renew,
      recover: billing.recover,
      // As a line, unused time comes off the total, as it does on Classic.
      change: (id, price, quantity = 1) =>
        billing.change(id, { items: [{ priceId: price.id, quantity }], unusedTime: 'line' }),
      pause: billing.pause,
      applyScheduledChange: billing.applyScheduledChange,
      resume: billing.resume,
      cancel: (id) =>
        joined(billing.cancel(id), () =>
          billing.subscriptions.get(id).status === 'canceled'
            ? { events: [] }
            : billing.applyScheduledChange(id),
        ),
      refund: billing.refund,
      refundsOf: (transactionId) => billing.adjustments.list({ transactionId, action: 'refund' }),
      approve: billing.approve,
      dispute: billing.chargeback,
      winDispute: ({ adjustmentId }) => billing.reverse(adjustmentId),
    };
  }
  const named = (story) => ({ ...story, transactionId: story.orderId });
  return {
    prices: classic.products,
    buy: (price, { customData, ...buyer } = {}) =>
      named(classic.buy({ productId: price.id, passthrough: customData, ...buyer })),
    renew: (id, options) => named(classic.renew(id, options)),
    recover: (id) => named(classic.recover(id)),
    change: (id, price, quantity = 1) => named(classic.change(id, { productId: price.id, quantity })),
    pause: classic.pause,
    applyScheduledChange: classic.applyScheduledChange,
    resume: (id) => named(classic.resume(id)),
    cancel: classic.cancel,
    refund: classic.refund,
    refundsOf: (orderId) => classic.refunds.list({ orderId }),
    approve: classic.approve,
    dispute: classic.dispute,
    winDispute: ({ orderId }) => classic.closeDispute(orderId),
  };
}

function joined(first, next) {
  return { ...first, events: [...first.events, ...next().events] };
}

/** Ada's checkout of a price and its payment at Paddle, with no webhook delivered yet. */
export async function sell(shop: Shop, priceName = 'oneTime', { provider = 'billing', ...buyer } = {}) {
  const seller = sellerOn(shop, provider);
  const price = seller.prices[priceName];
  const { order, customData } = await shop.checkout(price.id, { currency: price.currency });
  return { ...seller.buy(price, { customData, ...buyer }), orderId: order.id, customData };
}

/** The same sale, on the books. */
export async function sold(...given: Parameters<typeof sell>) {
  return given[0].deliver(await sell(...given));
}

/** Moves the clock to the end of the time paid for, and returns that instant. */
export async function reachRenewal({ paddlock, clock }: Shop, subscriptionId: string) {
  const { paidThrough } = await paddlock.getSubscription(subscriptionId);
  // The clock has no microseconds.
  clock.advance(Date.parse(paidThrough) + 1 - clock.now());
  return paidThrough;
}

export async function orderOf({ paddlock }: Shop, transactionId: string) {
  return (await paddlock.listOrders({ transactionId })).data[0];
}

export async function openCaseKinds({ paddlock }: Pick<Shop, 'paddlock'>) {
  return (await paddlock.listCases({ status: 'open' })).data.map(({ kind }) => kind).sort();
}

export function eventsOf({ events }, ...types: string[]) {
  return events.filter(({ type }) => types.includes(type));
}

/** Delivers an event as Paddle would have sent it with other contents. */
export function receiveEdited({ receive }: Shop, event, edit: (payload) => unknown) {
  const payload = structuredClone(event.payload());
  edit(payload);
  return receive({ ...event, payload: () => payload });
}

export function permutations<Item>(items: readonly Item[]): Item[][] {
  if (items.length <= 1) return [[...items]];
  return items.flatMap((item, index) =>
    permutations(items.toSpliced(index, 1)).map((rest) => [item, ...rest]),
  );
}
