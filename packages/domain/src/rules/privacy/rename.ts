import type { Action } from '../../model/action.ts';
import type { OrderRecord } from '../../model/order.ts';
import { ERASED } from '../../model/pseudonym.ts';
import type { SubscriptionRecord } from '../../model/subscription.ts';
import { accountId } from '../../values/ids.ts';
import { wholeWord } from '../../values/patterns.ts';
import type { Books } from '../books.ts';
import { changeCase } from '../cases/review-cases.ts';

export interface Erasing {
  readonly account: string;
  readonly pseudonym: string;
}

/** For text on the account's own records, where erasing too much harms no one else. */
export function contains(text: string | null, account: string): boolean {
  return text?.toLowerCase().includes(account.toLowerCase()) === true;
}

/** Puts the pseudonym wherever the name stands. Scrubbing follows from that, when the decision ends. */
export function renameOrder(books: Books, order: OrderRecord, erasing: Erasing): void {
  const { account, pseudonym } = erasing;
  const renamed = <Source extends { readonly account: string | null } | null>(source: Source): Source =>
    source?.account === account ? { ...source, account: pseudonym } : source;
  order.checkout = renamed(order.checkout);
  order.inherited = renamed(order.inherited);
  if (order.recordedOwner) order.recordedOwner = renamed(order.recordedOwner);
  order.payments = order.payments.map((payment) => ({
    ...payment,
    snapshot: renamed(payment.snapshot),
    ...(payment.bill && { bill: renamed(payment.bill) }),
  }));
  if (contains(order.attemptId, account) && (order.account ?? account) === account) {
    order.attemptId = ERASED;
    // A new payment link would carry an attempt id that leads nowhere.
    if (order.payments.every(({ snapshot, bill }) => snapshot === null && !bill)) order.canceled = true;
  }
  order.history = withoutName(order.history, erasing);
  if (order.account !== account && order.account !== pseudonym) return;
  order.assignedAccount = pseudonym;
  order.history = withoutActor(order.history, erasing);
  for (const known of order.cases) {
    if (contains(known.resolvedBy, account)) changeCase(books, order, known, { resolvedBy: pseudonym });
  }
}

export function renameSubscription(subscription: SubscriptionRecord, erasing: Erasing): void {
  const { account, pseudonym } = erasing;
  const { fields, recordedOwner } = subscription;
  if (recordedOwner?.account === account)
    subscription.recordedOwner = { ...recordedOwner, account: pseudonym };
  if (fields.account?.value === account)
    subscription.fields = { ...fields, account: { ...fields.account, value: pseudonym } };
  subscription.history = withoutName(subscription.history, erasing);
  if (subscription.account !== account && subscription.account !== pseudonym) return;
  subscription.assignedAccount = pseudonym;
  subscription.history = withoutActor(subscription.history, erasing);
}

/**
 * Paddle can report a sale after its account was merged into this one. Such a sale then goes to the
 * pseudonym.
 */
export function renameHeir(books: Books, { account, pseudonym }: Erasing): void {
  const record = books.accounts.get(accountId(account));
  if (record.heirName === account) record.heirName = pseudonym;
}

function withoutActor(history: readonly Action[], { account, pseudonym }: Erasing): Action[] {
  return history.map((action) =>
    contains(action.actor, account) ? { ...action, actor: pseudonym } : action,
  );
}

/** The sale may be another account's by now, so only the whole name counts. */
function withoutName(history: readonly Action[], { account, pseudonym }: Erasing): Action[] {
  const renamed = <Name extends string | null>(name: Name): Name | string =>
    name === account ? pseudonym : name;
  const name = new RegExp(wholeWord(account), 'iu');
  return history.map(({ move, ...action }) => ({
    ...action,
    ...(name.test(action.actor) && { actor: pseudonym }),
    ...(name.test(action.note ?? '') && { note: ERASED }),
    ...(move && { move: { from: renamed(move.from), to: renamed(move.to) } }),
  }));
}
