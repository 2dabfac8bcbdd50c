import type { Paddlock } from '@paddlock/domain';
import type { Shop } from './shop.ts';

export const eventOf = (story, type: string) => story.events.find((event) => event.type === type);

/** A checkout for the one-time price that has been paid at Paddle. No webhook has come yet. */
export async function paidAtPaddle({ paddle, checkout }: Shop, { account = 'ada', ...terms } = {}) {
  const { oneTime } = paddle.billing.prices;
  const { order, customData } = await checkout(oneTime.id, { account });
  const story = paddle.billing.buy({ items: [oneTime], customData, ...terms });
  const [paid, completed] = ['paid', 'completed'].map((step) => eventOf(story, `transaction.${step}`));
  return { ...story, orderId: order.id, customData, paid, completed };
}

export const stampOf = (attemptId: string, store = 'main') => ({
  paddlock_store: store,
  paddlock_attempt: attemptId,
});

/** Each case as "kind status", oldest first. */
export async function casesOf({ paddlock }: Shop, query = {}) {
  return (await paddlock.listCases(query)).data.map(({ kind, status }) => `${kind} ${status}`);
}

/** The products that the account may use now. */
export async function activeProducts({ paddlock }: Shop, account = 'ada') {
  return (await paddlock.entitlements(account))
    .filter(({ active }) => active)
    .map(({ productId }) => productId);
}

/** Each open case as "kind reference", sorted. */
export async function openCases(node: Paddlock) {
  const { data } = await node.listCases({ status: 'open' });
  return data.map(({ kind, reference }) => `${kind} ${reference}`).sort();
}

/** The type of every notice, oldest first. */
export async function noticeTypes(node: Paddlock) {
  return (await node.listNotices({ limit: 1000 })).data.map(({ type }) => type);
}
