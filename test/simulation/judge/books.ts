import assert from 'node:assert/strict';
import { inspect } from 'node:util';
import type { CaseView, Order, Paddlock, Subscription } from '@paddlock/domain';
import { instantAt } from '@paddlock/domain/ports';
import type { Model } from './model.ts';

export interface Books {
  readonly orders: readonly Order[];
  readonly subscriptions: readonly Subscription[];
  readonly openCases: readonly CaseView[];
}

const show = (value: unknown) => inspect(value, { depth: 6, breakLength: Infinity, compact: true });

/** Names the record beside the difference. */
export function same(what: string, actual: unknown, expected: unknown): void {
  if (JSON.stringify(actual) !== JSON.stringify(expected))
    assert.deepEqual(actual, expected, `${what}\nfound:    ${show(actual)}\nexpected: ${show(expected)}`);
}

const msOf = (instant: string | null) => (instant === null ? null : Date.parse(instant));

export async function checkOrders(
  paddlock: Paddlock,
  { orders, openCases }: Books,
  model: Model,
): Promise<void> {
  const keys = new Map(
    orders.map(({ id, attemptId, payments, bill }) => [
      id,
      attemptId ?? (payments[0] ?? bill)?.transactionId,
    ]),
  );
  // The order of a canceled invoice names no transaction, but is found by it.
  for (const [transactionId, { status }] of model.orders) {
    if (status !== 'canceled') continue;
    for (const { id } of (await paddlock.listOrders({ transactionId })).data) keys.set(id, transactionId);
  }
  for (const { id, account, status, kind, subscriptionId, total, tax, refunded, payments } of orders) {
    const key = keys.get(id);
    const paid = payments.map(
      ({ transactionId, currency, total, tax, grandTotal, fee, refunded, disputed }) => ({
        transactionId,
        currency,
        total,
        tax,
        grandTotal,
        fee,
        refunded,
        disputed,
      }),
    );
    same(
      `order ${key}`,
      { account, status, kind, subscriptionId, total, tax, refunded, payments: paid },
      model.orders.get(key),
    );
  }
  same('orders', [...keys.values()].sort(), [...model.orders.keys()].sort());
  const cases = openCases.filter(({ kind }) => kind !== 'refund-unknown');
  same(
    'open cases',
    cases.map(({ kind, reference }) => `${kind} ${reference}`).sort(),
    [...new Set(model.openCases)].sort(),
  );
}

export function checkSubscriptions({ subscriptions }: Books, model: Model): void {
  same('subscriptions', subscriptions.map(({ id }) => id).sort(), [...model.subscriptions.keys()].sort());
  for (const {
    id,
    account,
    status,
    items,
    scheduledChange,
    paidThrough,
    blockedBy,
    accessUntil,
  } of subscriptions) {
    const scheduledAction = scheduledChange?.action ?? null;
    same(
      `subscription ${id}`,
      {
        account,
        status,
        items: items.map(({ priceId, productId, quantity }) => ({ priceId, productId, quantity })),
        scheduledAction,
        paidThroughMs: msOf(paidThrough),
        blockedBy,
        untilMs: msOf(accessUntil),
      },
      model.subscriptions.get(id),
    );
  }
}

export async function checkEntitlements(paddlock: Paddlock, model: Model, atMs: number): Promise<void> {
  const byAccount = new Map([...model.orders.values()].map(({ account }) => [account, {}]));
  for (const source of model.access) {
    const { items, untilMs } = source.at(atMs);
    const products = byAccount.get(source.account);
    for (const { productId, quantity } of untilMs > atMs ? items : []) {
      const known = products[productId] ?? { quantity: 0, untilMs };
      products[productId] = {
        quantity: known.quantity + quantity,
        untilMs: Math.max(known.untilMs, untilMs),
      };
    }
  }
  const at = instantAt(atMs);
  for (const [account, expected] of byAccount) {
    const active = (await paddlock.entitlements(account, { at })).filter((row) => row.active);
    const actual = active.map(({ productId, quantity, until }) => [
      productId,
      { quantity, untilMs: msOf(until) ?? Infinity },
    ]);
    same(`entitlements of ${account} at ${at}`, Object.fromEntries(actual), expected);
  }
}
