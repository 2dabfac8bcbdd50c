// The fields of format 1's records. They never change: `upgrade.ts` says what became of them.

/** A value as `JSON.parse` gives it. */
export type Json = ReturnType<typeof JSON.parse>;

type Words<Text extends string> = Text extends `${infer First} ${infer Rest}` ? First | Words<Rest> : Text;

/** An object with these fields, whose names are separated by spaces. */
type With<Names extends string> = { readonly [Name in Words<Names>]: Json };

/** Gives a function that names the values of a list. */
function positions<Names extends string>(names: Names): (list: Json[]) => With<Names> {
  const inOrder = names.split(' ');
  return (list) => Object.fromEntries(inOrder.map((name, index) => [name, list[index]])) as With<Names>;
}

// An order and its commonest parts were lists, with the fields in these positions.
export const order = positions(
  'id version createdAt attemptId checkout assignedAccount inherited held canceled offers payments ledger reviews waivedReviewIds subscriptionIds cases history sequence markerCount renewalNoticeId booked kind status account refunded granted dueAtMs',
);
export const checkout = positions('account currency items');
export const basketItem = positions('priceId quantity unitAmount');
export const payment = positions(
  'transactionId provider snapshot subscriptionId adjustments reviews accepted parked',
);
export const snapshot = positions(
  'revision provider kind store attemptId account customerId completed createdAt paidAt currency total tax grandTotal fee earnings invoiceNumber period prorated trial items lines',
);
export const paidItem = positions('priceId productId quantity listPrice periodDays');
export const line = positions('id amount');
export const grant = positions('productId quantity until block orderId');

// The rest were objects.
export type Inherited = With<'account ours duplicate'>;
export type Offer = With<'provider transactionId createdAt'>;
export type Adjustment =
  With<'id revision action status full createdAt currency amount tax fee earnings disputeFee reason lines entriesBefore'>;
export type Parked = With<'status eventIds sinceMs overdue'>;
export type LedgerEntry =
  With<'id requestId sender transactionId amount full lines reason requestedAt state adjustmentId failure matchesByAmount lookUps nextLookUpMs confirmByMs overdue'>;
export type Line = With<'id amount'>;
export type Case = With<'id kind status orderId unbooked reference detail openedAt resolvedAt resolvedBy'>;
export type Link = With<'id version orderId'>;
export type Subscription =
  With<'id version createdAt provider fields terms origin orderIds claim assignedAccount parkedEventIds untoldRenewalIds continues continuedBy inheritance history sequence announced account'>;
export type Term = With<'transactionId kind startsAt endsAt renewal trial items block'>;
export type Origin = With<'orderId proven checkedOut account block'>;
export type Inheritance = With<'account terms block'>;
export type Announced = With<'status summary'>;
export type Delivery =
  With<'id version noticeId subject sequence type createdAt handler status attempts dueAtMs deliveredAt error'>;
