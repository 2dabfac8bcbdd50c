import assert from 'node:assert/strict';
import type { Notice } from '@paddlock/domain';
import { allRows } from '@paddlock/domain/ports';
import { groupBy } from '../../../packages/domain/src/values/lists.ts';
import type { Stage } from '../histories/sale.ts';
import { acceptedOf, type Host } from '../world/host.ts';
import { type Books, same } from './books.ts';

const ONCE_ONLY = ['order.paid', 'subscription.activated', 'subscription.renewed'];

export async function checkNotices(
  { world, cluster, takenBackIds }: Stage,
  host: Host,
  books: Books,
): Promise<void> {
  const subjectOf = ({ id }: { id: string }) => cluster.database.subjects.get(id);
  const stored = groupBy(await allRows((page) => world.store.outbox.list(page)), subjectOf);
  const heard = groupBy(host.heard.mirror, subjectOf);
  const licensed = groupBy(host.heard.licence, subjectOf);
  const restored = 'database goes back in time' in world.trace.counts;
  // A node that wakes from a pause longer than its claim cannot know that another has gone on without it.
  const allowsLateRepeats = restored || 'pause' in world.trace.counts;
  const mirror = new Map<string, Notice[]>();
  for (const subject of new Set([...stored.keys(), ...heard.keys()])) {
    const [notices, renewals] = [heard.get(subject) ?? [], licensed.get(subject) ?? []];
    for (const each of [notices, renewals]) checkRepeats(each, restored, allowsLateRepeats);
    mirror.set(subject, acceptedOf(notices));
    // After a restore the host has also heard notices that the store has lost.
    const storedIds = idsOf(stored.get(subject) ?? []);
    const asStored = (all: readonly Notice[]) =>
      restored ? storedIds.filter((id) => idsOf(all).includes(id)) : idsOf(acceptedOf(all));
    same(`notices heard of ${subject}`, asStored(notices), storedIds);
    const storedRenewals = (stored.get(subject) ?? []).filter(({ type }) => type === 'subscription.renewed');
    same(`renewals heard of ${subject}`, asStored(renewals), idsOf(storedRenewals));
  }
  for (const order of books.orders) checkOrder(order, mirror.get(order.id) ?? []);
  for (const subscription of books.subscriptions)
    checkSubscription(subscription, mirror.get(subscription.id) ?? [], books, takenBackIds);
}

const idsOf = (notices: readonly { id: string }[]) => notices.map(({ id }) => id);
const ofType = (notices: readonly Notice[], type: string) => notices.filter((notice) => notice.type === type);

/** An id names one change, and a sequence one notice. A repeat is no older than the last notice. */
function checkRepeats(heard: readonly Notice[], restored: boolean, allowsLateRepeats: boolean): void {
  const firsts: Notice[] = [];
  for (const notice of heard) {
    const first = firsts.find(({ id }) => id === notice.id);
    if (first === undefined) {
      assert.ok(
        firsts.every(({ sequence }) => sequence !== notice.sequence),
        `${notice.id} reuses a sequence`,
      );
      firsts.push(notice);
    } else if (restored && ONCE_ONLY.includes(notice.type)) {
      same(`change named by ${notice.id}`, [notice.type, notice.order?.id], [first.type, first.order?.id]);
    } else {
      same(`repeat of ${notice.id}`, notice, first);
      assert.ok(allowsLateRepeats || first === firsts.at(-1), `${notice.id} came again after a later notice`);
    }
  }
}

function checkOrder(order: Books['orders'][number], notices: readonly Notice[]): void {
  const { id, kind, status } = order;
  const timesPaid = ofType(notices, 'order.paid').length;
  const announced = kind === 'purchase' || kind === 'charge';
  if (status === 'paid' || status === 'partially_refunded')
    same(`order.paid of ${id}`, timesPaid, announced ? 1 : 0);
  else assert.ok(timesPaid <= 1, `${id} was announced as paid ${timesPaid} times`);
  const last = notices.findLast(({ type }) => type.startsWith('order.'))?.order;
  // While nothing is granted, another payment can come to settle the order without a notice.
  const gist = ({ status, refunded, items }) => [
    status,
    status === 'partially_refunded' && refunded,
    ['paid', 'partially_refunded'].includes(status) &&
      items.flatMap(({ priceId, quantity, recurring }) => (recurring ? [] : `${quantity} ${priceId}`)),
  ];
  if (last) same(`last word on ${id}`, gist(last), gist(order));
  else
    assert.ok(
      ['pending', 'canceled', 'paid', ...(announced ? [] : ['billed', 'unpaid'])].includes(status),
      `The host never heard that ${id} is ${status}`,
    );
}

function checkSubscription(
  subscription: Books['subscriptions'][number],
  notices: readonly Notice[],
  books: Books,
  takenBackIds: ReadonlySet<string>,
): void {
  const { id, blockedBy, continuedBy } = subscription;
  assert.ok(ofType(notices, 'subscription.activated').length <= 1, `${id} was activated twice`);
  const renewedIds = ofType(notices, 'subscription.renewed').map(({ order }) => order.id);
  for (const orderId of new Set(renewedIds)) {
    // One that was typed and taken back is announced again when Paddle reports it.
    const times = renewedIds.filter((each) => each === orderId).length;
    assert.ok(
      times <= (takenBackIds.has(orderId) ? 2 : 1),
      `The renewal ${orderId} was announced ${times} times`,
    );
  }
  if (continuedBy !== null) return;
  assert.ok(notices.length > 0 || blockedBy, `The host never heard of ${id}`);
  if (notices.length === 0) return;
  const gist = ({ account, status, items, paidThrough, accessUntil, blockedBy }: typeof subscription) => ({
    account,
    status,
    // A name that Paddle gives later is no change to tell of.
    items: items.map(({ priceId, productId, quantity }) => ({ priceId, productId, quantity })),
    paidThrough,
    accessUntil,
    blockedBy,
  });
  same(`last word on ${id}`, gist(notices.at(-1).subscription), gist(subscription));
  // While something blocks the subscription, its renewals grant nothing and are not announced.
  if (notices[0].type !== 'subscription.activated' || notices.some((notice) => notice.subscription.blockedBy))
    return;
  const firstHeard = notices[0].createdAt;
  const renewals = books.orders.filter(
    ({ subscriptionId, kind, status, createdAt, payments }) =>
      subscriptionId === id &&
      kind === 'renewal' &&
      status === 'paid' &&
      createdAt > firstHeard &&
      payments.length === 1,
  );
  for (const renewal of renewals)
    assert.ok(renewedIds.includes(renewal.id), `The host never heard of renewal ${renewal.id}`);
}
