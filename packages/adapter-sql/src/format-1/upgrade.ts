// Turns the records of format 1 into today's. A new field of an order, link or subscription takes its
// value from the blank record, unless it is given one here. A new field of any part is a type error
// here until it has a value.

import {
  type Adjustment,
  type BasketItem,
  type Case,
  type Checkout,
  type Delivery,
  emailKeyOf,
  type Grant,
  type Inheritance,
  KINDS,
  type LedgerEntry,
  type Line,
  type Offer,
  type OrderRecord,
  type Origin,
  type PaidItem,
  type Parked,
  type Payment,
  type PaymentSnapshot,
  type SubscriptionRecord,
  type Term,
  type TransactionLink,
  updatedAtOf,
} from '@paddlock/domain/ports';
import type { Json } from './fields.ts';
import * as Old from './fields.ts';

export function orderOf(list: Json[], grants: Json[]): OrderRecord {
  const old = Old.order(list);
  return {
    ...KINDS.orders.blank(old.id, old.createdAt),
    ...old,
    noticeKeys: countedKeys(old.sequence),
    checkout: old.checkout && checkoutOf(old.checkout),
    inherited: old.inherited && inheritedOf(old.inherited),
    offers: old.offers.map(offerOf),
    payments: old.payments.map(paymentOf),
    ledger: old.ledger.map(ledgerEntryOf),
    cases: old.cases.map(caseOf),
    grants: grants.map(grantOf),
  };
}

/** Format 1 numbered a subject's notices from 1. */
function countedKeys(count: number): string[] {
  return Array.from({ length: count }, (_, index) => String(index + 1));
}

function checkoutOf(list: Json[]): Checkout {
  const old = Old.checkout(list);
  return { ...old, items: old.items.map(basketItemOf) };
}

function basketItemOf(list: Json[]): BasketItem {
  const { unitAmount, ...old } = Old.basketItem(list);
  return unitAmount === null ? old : { ...old, unitAmount };
}

function inheritedOf(old: Old.Inherited): OrderRecord['inherited'] {
  return old;
}

function offerOf(old: Old.Offer): Offer {
  return old;
}

function paymentOf(list: Json[]): Payment {
  const old = Old.payment(list);
  const snapshot = old.snapshot && snapshotOf(old.snapshot);
  return {
    ...old,
    snapshot,
    subscriptionRevision: old.subscriptionId === null ? '' : (snapshot?.revision ?? ''),
    adjustments: old.adjustments.map(adjustmentOf),
    parked: old.parked && parkedOf(old.parked),
  };
}

function snapshotOf(list: Json[]): PaymentSnapshot {
  const { store, attemptId, ...old } = Old.snapshot(list);
  // A one-off sale on Classic has no customer id, and went to the buyer's email.
  const toEmail =
    old.provider === 'classic' && old.customerId === null && old.revision !== '' && old.account.includes('@');
  return {
    ...old,
    stamp: { store, attemptId },
    unowned: toEmail || old.account === old.customerId,
    ...(toEmail && { emailKey: emailKeyOf(old.account) }),
    items: old.items.map(paidItemOf),
    lines: old.lines.map(Old.line).map(lineOf),
  };
}

function paidItemOf(list: Json[]): PaidItem {
  const old = Old.paidItem(list);
  return { ...old, listPrice: old.listPrice && { amount: old.listPrice[0], currency: old.listPrice[1] } };
}

function lineOf(old: Old.Line): Line {
  return old;
}

function adjustmentOf(old: Old.Adjustment): Adjustment {
  return old;
}

function parkedOf(old: Old.Parked): Parked {
  return old;
}

function ledgerEntryOf(old: Old.LedgerEntry): LedgerEntry {
  // Whether it asked for the rest is unknown, so a repeat that names no amount stays a repeat.
  return { ...old, partial: false };
}

function grantOf(list: Json[]): Grant {
  const { orderId, ...old } = Old.grant(list);
  return orderId === null ? old : { ...old, orderId };
}

export function caseOf(old: Old.Case): Case {
  return old;
}

export function linkOf(old: Old.Link): TransactionLink {
  return { ...KINDS.links.blank(old.id), ...old };
}

export function subscriptionOf({ claim, ...old }: Old.Subscription): SubscriptionRecord {
  return {
    ...KINDS.subscriptions.blank(old.id, old.createdAt),
    ...old,
    noticeKeys: countedKeys(old.sequence),
    storeEvidence: claim,
    fields: fieldsOf(old.fields),
    ...pastReportsOf(old),
    terms: old.terms.map(termOf),
    origin: old.origin && originOf(old.origin),
    inheritance: old.inheritance && inheritanceOf(old.inheritance),
    announced: old.announced && announcedOf(old.announced),
  };
}

function fieldsOf(old: Json): SubscriptionRecord['fields'] {
  const { account, customerId } = old;
  return account ? { ...old, unowned: { ...account, value: account.value === customerId?.value } } : old;
}

/** Format 1 kept only the newest report. */
function pastReportsOf({
  provider,
  fields,
  terms,
}: Omit<Old.Subscription, 'claim'>): Partial<SubscriptionRecord> {
  const { items, state, period }: SubscriptionRecord['fields'] = fields;
  const seenAt = items && updatedAtOf(items.revision);
  // Classic's period begins with its latest alert, so paid-through is the better guess, unless it is that
  // of a trial, which may have been lengthened.
  const unpaidFrom = provider === 'billing' || terms.at(-1)?.trial ? (period?.value?.startsAt ?? null) : null;
  return {
    itemHistory:
      items && seenAt && state?.value.status !== 'canceled'
        ? [{ items: items.value, revision: items.revision, seenAt: [seenAt] }]
        : [],
    arrears: state?.value.status === 'past_due' ? [{ revision: state.revision, unpaidFrom }] : [],
  };
}

function termOf(old: Old.Term): Term {
  return old;
}

function originOf(old: Old.Origin): Origin {
  return old;
}

function inheritanceOf(old: Old.Inheritance): Inheritance {
  return { ...old, terms: old.terms.map(termOf) };
}

function announcedOf(old: Old.Announced): SubscriptionRecord['announced'] {
  return old;
}

export function deliveryOf(old: Old.Delivery): Delivery {
  return { ...old, unanswered: 0, backOffEndsAtMs: null };
}
