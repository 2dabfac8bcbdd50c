import type { Action } from '../../model/action.ts';
import type { Sale } from '../../model/fact.ts';
import type { NoticeRecord } from '../../model/notice-record.ts';
import type { Adjustment, OrderRecord, Payment } from '../../model/order.ts';
import { ERASED, isPseudonym } from '../../model/pseudonym.ts';
import type { SaleRecord } from '../../model/sale-terms.ts';
import type { NoticeData } from '../../model/shapes/notice.ts';
import type { SubscriptionRecord } from '../../model/subscription.ts';
import { keepIfEqual } from '../../values/lists.ts';
import type { Books } from '../books.ts';
import { refundTag, taggedEntryId } from '../refunds/refund-tag.ts';

/** Paddle goes on sending an erased buyer's details. They are taken out again before anything is stored. */
export function keepErased({ orders, subscriptions, notices }: Books): void {
  // A subscription's custom data goes on to its later payments and its successor, whoever owns it by then.
  const erasedBuyerOf = (subscriptionId: string | null): string | undefined => {
    const subscription = subscriptions.touched.find(({ id }) => id === subscriptionId);
    return (
      subscription &&
      [subscriptions.before(subscription), subscription]
        .map(({ fields }) => fields.account?.value)
        .find(isPseudonym)
    );
  };
  for (const each of subscriptions.touched)
    scrubSubscription(each, subscriptions.before(each), erasedBuyerOf(each.continues));
  for (const order of orders.touched) scrubOrder(order, orders.before(order), erasedBuyerOf);
  for (const [index, notice] of notices.entries()) notices[index] = scrubbedNotice(notice, orders.touched);
}

const buyerOf = (payment: Payment | undefined): string | undefined =>
  (payment?.snapshot ?? payment?.bill)?.account;
const hasPseudonym = (payment: Payment): boolean => isPseudonym(buyerOf(payment));

function scrubOrder(
  order: OrderRecord,
  before: OrderRecord,
  erasedBuyerOf: (subscriptionId: string | null) => string | undefined,
): void {
  const owner = isPseudonym(order.account) ? order.account : null;
  const inherited = (payment: Payment): string | undefined =>
    order.kind === 'purchase' ? undefined : erasedBuyerOf(payment.subscriptionId);
  const isErased = (payment: Payment): boolean => hasPseudonym(payment) || inherited(payment) !== undefined;
  if (owner === null && !before.payments.some(hasPseudonym) && !order.payments.some(isErased)) return;
  // A payment can name an erased account while its order waits, or belongs to someone else.
  const payments = order.payments.map((payment) => {
    const known = before.payments.find(({ transactionId }) => transactionId === payment.transactionId);
    const pseudonym = [owner, buyerOf(known), buyerOf(payment), inherited(payment)].find(isPseudonym);
    return pseudonym === undefined ? payment : scrubbedPayment(payment, pseudonym);
  });
  order.payments = keepIfEqual(before.payments, payments);
  if (before.attemptId === ERASED) order.attemptId = ERASED;
  if (owner === null) return;
  scrubRecordedParts(order, owner);
  if (order.checkout?.emailKey !== undefined) order.checkout = { ...order.checkout, emailKey: undefined };
  order.history = keepIfEqual(before.history, withoutNotes(order.history));
  order.ledger = keepIfEqual(
    before.ledger,
    // An entry's id is a digest of its request id, and still catches a repeat.
    order.ledger.map((entry) => ({
      ...entry,
      requestId: ERASED,
      reason: ERASED,
      failure: entry.failure && { code: entry.failure.code, detail: ERASED },
    })),
  );
}

function scrubbedPayment(payment: Payment, account: string): Payment {
  const { snapshot, bill, adjustments } = payment;
  const scrubbed = <Each extends Sale>(sale: Each): Each => ({
    ...sale,
    account,
    customerId: null,
    emailKey: undefined,
    stamp: { store: sale.stamp.store, attemptId: null },
  });
  return {
    ...payment,
    snapshot: snapshot && scrubbed(snapshot),
    ...(bill && { bill: scrubbed(bill) }),
    adjustments: adjustments.map((adjustment) => ({ ...adjustment, reason: tagOnly(adjustment) })),
  };
}

function tagOnly(adjustment: Adjustment): string {
  const entryId = taggedEntryId(adjustment);
  return entryId === undefined ? adjustment.reason && ERASED : refundTag('erased', entryId);
}

function scrubSubscription(
  subscription: SubscriptionRecord,
  before: SubscriptionRecord,
  inherited: string | undefined,
): void {
  const { account, fields, history } = subscription;
  if (isPseudonym(account)) {
    subscription.history = keepIfEqual(before.history, withoutNotes(history));
    scrubRecordedParts(subscription, account);
  }
  const pseudonym = [account, before.fields.account?.value, fields.account?.value, inherited].find(
    isPseudonym,
  );
  if (pseudonym === undefined) return;
  const { customerId: _dropped, ...kept } = fields;
  if (kept.account) kept.account = { value: pseudonym, revision: kept.account.revision };
  subscription.fields = keepIfEqual(before.fields, kept);
}

function scrubRecordedParts(sale: SaleRecord, pseudonym: string): void {
  if (sale.recordedEmailKeys?.length) sale.recordedEmailKeys = [];
  if (sale.recordedOwner && sale.recordedOwner.account !== pseudonym)
    sale.recordedOwner = { ...sale.recordedOwner, account: pseudonym };
}

/** The accounts that a sale has passed through go too: one of them may be its buyer's email. */
function withoutNotes(history: readonly Action[]): Action[] {
  const hidden = (account: string): string => (isPseudonym(account) ? account : ERASED);
  return history.map(({ move, ...action }) => ({
    ...action,
    note: action.note && ERASED,
    ...(move && { move: { from: move.from && hidden(move.from), to: hidden(move.to) } }),
  }));
}

/** A notice is drawn up before its order is scrubbed. `orders` are those of the same decision. */
function scrubbedNotice(notice: NoticeRecord, orders: readonly OrderRecord[]): NoticeRecord {
  const { order, subscription } = notice.data as Partial<NoticeData['subscription.renewed']>;
  const account = (order ?? subscription)?.account;
  if (!isPseudonym(account)) return notice;
  const hidden = orders.some(({ id, attemptId }) => id === order?.id && attemptId === ERASED);
  return { ...notice, data: scrubbedNoticeData(notice.data, account, () => hidden) };
}

export function scrubbedNoticeData(
  data: object,
  pseudonym: string,
  hidesAttempt: (attemptId: string) => boolean,
): object {
  return JSON.parse(JSON.stringify(data), (key, value) => {
    if (!value) return value;
    if (key === 'account') return pseudonym;
    if (key === 'previousAccount') return ERASED;
    if (key === 'customerId') return null;
    if (key === 'failure') return { code: value.code, detail: ERASED };
    if (key === 'attemptId') return hidesAttempt(value) ? ERASED : value;
    return key === 'reason' || key === 'requestId' ? ERASED : value;
  });
}
