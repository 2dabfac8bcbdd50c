import assert from 'node:assert/strict';
import type { Stage } from '../histories/sale.ts';
import { type Books, same } from './books.ts';
import type { Holdings } from './holdings.ts';

/** Sent unless its call died, never twice, never for another amount, and never left in doubt without a case. */
export function checkRefunds({ world, refundWishes }: Stage, books: Books, { payments }: Holdings): void {
  const rows = books.orders.flatMap(({ refunds }) => refunds);
  const bookedIds = new Set(
    books.orders.flatMap((order) => order.payments.map((paid) => paid.transactionId)),
  );
  for (const { id, refunds } of payments.filter(({ id }) => bookedIds.has(id))) {
    const decided = (all: readonly { status: string; amount: number }[]) =>
      all
        .filter(({ status }) => status === 'approved' || status === 'rejected')
        .map(({ status, amount }) => `${status} ${amount}`)
        .sort();
    same(
      `refunds of ${id}`,
      decided(rows.filter(({ transactionId }) => transactionId === id)),
      decided(refunds),
    );
  }

  const sentReasons = world.paddle.calls.flatMap(({ body }) =>
    typeof body.reason === 'string' ? [body.reason] : [],
  );
  for (const { requestId, transactionId, amount, accepted, created, lost } of refundWishes) {
    const { refunds, grandTotal } = payments.find(({ id }) => id === transactionId);
    const made = refunds.filter(({ reason }) => reason.startsWith(requestId));
    assert.ok(made.length <= 1, `Paddle made ${made.length} refunds for ${requestId}`);
    // Nothing shows that Paddle once refused a request that a restore has lost, so it may be sent again.
    if (lost) continue;
    const sent = sentReasons.filter((reason) => reason.startsWith(requestId)).length;
    assert.ok(sent <= 1, `${requestId} was sent to Paddle ${sent} times`);
    const timedOut = world.unsentBodies.some((body) => body.includes(requestId));
    assert.ok(sent === 1 || !created || timedOut, `${requestId} was created, and never sent to Paddle`);
    if (sent === 1) world.trace.count('refund sent to Paddle', requestId);
    const row = rows.find((candidate) => candidate.requestId === requestId);
    const [atPaddle] = made;
    if (row === undefined) {
      assert.ok(!accepted && sent === 0, `${requestId} was accepted or sent, and is not in the books`);
    } else if (atPaddle !== undefined && atPaddle.status !== 'unreported') {
      same(`refund ${requestId}`, [row.status, row.amount], [atPaddle.status, atPaddle.amount]);
      // The whole amount is asked for as "all that is left", which a refund not yet heard of can lessen.
      if (amount !== undefined && amount !== grandTotal)
        same(`amount of ${requestId}`, atPaddle.amount, amount);
    } else if (row.status === 'approved' || row.status === 'rejected') {
      const inDashboard = refunds.some(({ reason }) => !reason.startsWith('wish-'));
      assert.ok(inDashboard, `${requestId} is ${row.status}, and Paddle has no refund that could be it`);
    } else if (atPaddle !== undefined) {
      assert.notEqual(row.status, 'failed', `${requestId} counts as refused, and Paddle took it`);
    }
  }

  const inDoubt = rows.filter(({ status }) => status === 'sending' || status === 'sent');
  const surfaced = books.openCases.filter(({ kind }) => kind === 'refund-unknown');
  same(
    'refunds in doubt',
    surfaced.map(({ reference }) => reference).sort(),
    inDoubt.map(({ id }) => id).sort(),
  );
  for (const { id } of inDoubt) world.trace.count('refund left for a person', id);
}
