import assert from 'node:assert/strict';
import type { Notice } from '@paddlock/domain';
import { allRows } from '@paddlock/domain/ports';
import type { Host } from '../world/host.ts';
import type { World } from '../world/world.ts';
import { type Books, same } from './books.ts';

export async function checkNotices(world: World, host: Host, books: Books): Promise<void> {
  const stored = await allRows((page) => world.store.outbox.list(page));
  const subjects = new Map(stored.map(({ id, subject }) => [id, subject]));
  // A node that wakes from a pause longer than its claim cannot know that another has gone on without it.
  const allowsLateRepeats = 'pause' in world.trace.counts;
  const mirror = bySubject(host.heard.mirror, subjects, allowsLateRepeats);
  const licence = bySubject(host.heard.licence, subjects, allowsLateRepeats);
  same('notices heard', [...mirror.values()].flat().length, stored.length);
  for (const [subject, notices] of mirror) {
    same(
      `sequence of ${subject}`,
      notices.map(({ sequence }) => sequence),
      notices.map((_, index) => index + 1),
    );
    same(
      `renewals heard of ${subject}`,
      (licence.get(subject) ?? []).map(({ id }) => id),
      ofType(notices, 'subscription.renewed').map(({ id }) => id),
    );
  }
  for (const order of books.orders) checkOrder(order, mirror.get(order.id) ?? []);
  for (const subscription of books.subscriptions)
    checkSubscription(subscription, mirror.get(subscription.id) ?? [], books);
}

const ofType = (notices: readonly Notice[], type: string) => notices.filter((notice) => notice.type === type);

/** Each subject's notices as first heard. A repeat must be the same notice, and no older than the last. */
function bySubject(heard: readonly Notice[], subjects: Map<string, string>, allowsLateRepeats: boolean) {
  const groups = new Map<string, Notice[]>();
  for (const notice of heard) {
    const subject = subjects.get(notice.id);
    if (!groups.has(subject)) groups.set(subject, []);
    const group = groups.get(subject);
    const first = group.find(({ id }) => id === notice.id);
    if (first === undefined) group.push(notice);
    else {
      same(`repeat of ${notice.id}`, notice, first);
      assert.ok(allowsLateRepeats || first === group.at(-1), `${notice.id} came again after a later notice`);
    }
  }
  return groups;
}

function checkOrder(
  { id, kind, status, refunded }: Books['orders'][number],
  notices: readonly Notice[],
): void {
  const timesPaid = ofType(notices, 'order.paid').length;
  const announced = kind === 'purchase' || kind === 'charge';
  if (status === 'paid' || status === 'partially_refunded')
    same(`order.paid of ${id}`, timesPaid, announced ? 1 : 0);
  else assert.ok(timesPaid <= 1, `${id} was announced as paid ${timesPaid} times`);
  const last = notices.findLast(({ type }) => type.startsWith('order.'))?.order;
  // While nothing is granted, another payment can come to settle the order without a notice.
  const gist = (order) => (order.status === 'partially_refunded' ? order.refunded : order.status);
  if (last) same(`last word on ${id}`, gist(last), gist({ status, refunded }));
  else
    assert.ok(
      ['pending', 'canceled', 'paid'].includes(status),
      `The host never heard that ${id} is ${status}`,
    );
}

function checkSubscription(
  subscription: Books['subscriptions'][number],
  notices: readonly Notice[],
  books: Books,
): void {
  const { id, blockedBy, continuedBy } = subscription;
  assert.ok(ofType(notices, 'subscription.activated').length <= 1, `${id} was activated twice`);
  const renewedIds = ofType(notices, 'subscription.renewed').map(({ order }) => order.id);
  same(`renewals of ${id} announced once`, renewedIds, [...new Set(renewedIds)]);
  if (continuedBy !== null) return;
  assert.ok(notices.length > 0 || blockedBy, `The host never heard of ${id}`);
  if (notices.length === 0) return;
  const gist = ({ account, status, items, paidThrough, accessUntil, blockedBy }: typeof subscription) => ({
    account,
    status,
    items,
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
