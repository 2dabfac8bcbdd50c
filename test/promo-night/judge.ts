import { isDeepStrictEqual } from 'node:util';
import type { FakePaddle } from '@paddlock/adapter-paddle/testing';
import type { Purchase } from './crowd.ts';
import { type Strike, wasLost } from './faults.ts';
import type { Host } from './host.ts';
import type { BookedOrder } from './subjects.ts';

export const PROBLEM_KINDS = [
  'wrong order',
  'double licence',
  'stuck order',
  'acknowledged and lost',
  'audit finding',
  'spoiled night',
] as const;

export interface Problem {
  readonly kind: (typeof PROBLEM_KINDS)[number];
  readonly attemptId?: string;
  readonly detail: string;
}

interface Evidence {
  readonly paddle: FakePaddle;
  readonly host: Pick<Host, 'licencesFor'>;
  readonly purchases: readonly Purchase[];
  readonly orders: readonly BookedOrder[];
  readonly strikes?: readonly Strike[];
}

/** Holds the books against what Paddle charged, what the buyers were told and what the host heard. */
export function judge({ paddle, host, purchases, orders, strikes = [] }: Evidence): Problem[] {
  const problems: Problem[] = [];
  const unclaimed = new Set(orders);
  const byAttempt = new Map(orders.map((order) => [order.attemptId, order]));

  for (const { attemptId, account, transactionId, submits, deliveries } of purchases) {
    const report = (kind: Problem['kind'], detail: string) => problems.push({ kind, attemptId, detail });
    const order = byAttempt.get(attemptId);
    unclaimed.delete(order);
    if (transactionId === undefined || submits.length < 2)
      report('stuck order', 'a submit was never accepted');
    if (transactionId === undefined) continue;

    if (
      submits.some(({ orderId }) => orderId !== order?.id) ||
      submits.filter(({ created, atMs }) => created && !wasLost(strikes, atMs)).length > 1
    ) {
      report('acknowledged and lost', `the submits were told ${JSON.stringify(submits)} of ${order?.id}`);
    }
    for (const { event, outcome } of deliveries) {
      if (outcome !== 'delivered') report('stuck order', `${event.type} was never accepted`);
    }

    const { currency, total, tax } = paddle.billing.transactions.get(transactionId);
    const expected = { status: 'paid', account, currency, total, tax, transactionIds: [transactionId] };
    const booked = Object.fromEntries(Object.keys(expected).map((field) => [field, order?.[field]]));
    if (!isDeepStrictEqual(booked, expected)) {
      report('wrong order', `booked ${JSON.stringify(booked)}, not ${JSON.stringify(expected)}`);
    }

    const licences = host.licencesFor(attemptId);
    if (licences.length === 0) report('stuck order', 'it was paid for, and the host never heard');
    if (licences.length > 1) report('double licence', `the host heard ${licences.length} order.paid ids`);
    if (licences.some((licence) => licence.total !== total || licence.tax !== tax)) {
      report('wrong order', `the host heard ${JSON.stringify(licences)}, not ${total} with ${tax} tax`);
    }
  }
  for (const { id } of unclaimed) problems.push({ kind: 'wrong order', detail: `nobody bought ${id}` });
  return problems;
}

/** The race of check-then-act. A stuck order would not prove it, since a kill alone can cause one. */
export function isCaught(problems: readonly Problem[]): boolean {
  return problems.some(({ kind }) => kind === 'double licence');
}
