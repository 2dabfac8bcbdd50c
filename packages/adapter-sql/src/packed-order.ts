// Every webhook reads and rewrites an order, and field names would be half of its JSON. So the parts
// that every order has are stored as lists. The positions are the storage format: add only at the end.
// `Required` makes even an optional new field a type error until it has a position.

import type {
  BasketItem,
  Checkout,
  Grant,
  Line,
  OrderRecord,
  PaidItem,
  Payment,
  PaymentSnapshot,
  Stamp,
} from '@paddlock/domain/ports';

/** Leaves out the grants, which have a column of their own. */
export const packOrder = (order: OrderRecord) =>
  [
    order.id,
    order.version,
    order.createdAt,
    order.attemptId,
    order.checkout && packCheckout(order.checkout),
    order.assignedAccount,
    order.inherited,
    order.held,
    order.canceled,
    order.offers,
    order.payments.map(packPayment),
    order.ledger,
    order.reviews,
    order.waivedReviewIds,
    order.subscriptionIds,
    order.cases,
    order.history,
    order.sequence,
    order.markerCount,
    order.renewalNoticeId,
    order.booked,
    order.kind,
    order.status,
    order.account,
    order.refunded,
    order.granted,
    order.dueAtMs,
  ] as const;

export const unpackOrder = (list: ReturnType<typeof packOrder>, grants: Grant[]): Required<OrderRecord> => ({
  id: list[0],
  version: list[1],
  createdAt: list[2],
  attemptId: list[3],
  checkout: list[4] && unpackCheckout(list[4]),
  assignedAccount: list[5],
  inherited: list[6],
  held: list[7],
  canceled: list[8],
  offers: list[9],
  payments: list[10].map(unpackPayment),
  ledger: list[11],
  reviews: list[12],
  waivedReviewIds: list[13],
  subscriptionIds: list[14],
  cases: list[15],
  history: list[16],
  sequence: list[17],
  markerCount: list[18],
  renewalNoticeId: list[19],
  booked: list[20],
  kind: list[21],
  status: list[22],
  account: list[23],
  refunded: list[24],
  granted: list[25],
  grants,
  dueAtMs: list[26],
});

const packCheckout = ({ account, currency, items }: Checkout) =>
  [account, currency, items.map(packBasketItem)] as const;

const unpackCheckout = (list: ReturnType<typeof packCheckout>): Required<Checkout> => ({
  account: list[0],
  currency: list[1],
  items: list[2].map(unpackBasketItem),
});

const packBasketItem = ({ priceId, quantity, unitAmount }: BasketItem) =>
  [priceId, quantity, unitAmount ?? null] as const;

const unpackBasketItem = (list: ReturnType<typeof packBasketItem>): BasketItem =>
  list[2] === null
    ? { priceId: list[0], quantity: list[1] }
    : ({ priceId: list[0], quantity: list[1], unitAmount: list[2] } satisfies Required<BasketItem>);

const packPayment = (payment: Payment) =>
  [
    payment.transactionId,
    payment.provider,
    payment.snapshot && packSnapshot(payment.snapshot),
    payment.subscriptionId,
    payment.adjustments,
    payment.reviews,
    payment.accepted,
    payment.parked,
  ] as const;

const unpackPayment = (list: ReturnType<typeof packPayment>): Required<Payment> => ({
  transactionId: list[0],
  provider: list[1],
  snapshot: list[2] && unpackSnapshot(list[2]),
  subscriptionId: list[3],
  adjustments: list[4],
  reviews: list[5],
  accepted: list[6],
  parked: list[7],
});

const packSnapshot = (snapshot: PaymentSnapshot) =>
  [
    snapshot.revision,
    snapshot.provider,
    snapshot.kind,
    snapshot.stamp.store,
    snapshot.stamp.attemptId,
    snapshot.account,
    snapshot.customerId,
    snapshot.completed,
    snapshot.createdAt,
    snapshot.paidAt,
    snapshot.currency,
    snapshot.total,
    snapshot.tax,
    snapshot.grandTotal,
    snapshot.fee,
    snapshot.earnings,
    snapshot.invoiceNumber,
    snapshot.period,
    snapshot.prorated,
    snapshot.trial,
    snapshot.items.map(packPaidItem),
    snapshot.lines.map(packLine),
  ] as const;

const unpackSnapshot = (list: ReturnType<typeof packSnapshot>): Required<PaymentSnapshot> => ({
  revision: list[0],
  provider: list[1],
  kind: list[2],
  stamp: { store: list[3], attemptId: list[4] } satisfies Required<Stamp>,
  account: list[5],
  customerId: list[6],
  completed: list[7],
  createdAt: list[8],
  paidAt: list[9],
  currency: list[10],
  total: list[11],
  tax: list[12],
  grandTotal: list[13],
  fee: list[14],
  earnings: list[15],
  invoiceNumber: list[16],
  period: list[17],
  prorated: list[18],
  trial: list[19],
  items: list[20].map(unpackPaidItem),
  lines: list[21].map(unpackLine),
});

const packPaidItem = ({ priceId, productId, quantity, listPrice, periodDays }: PaidItem) =>
  [
    priceId,
    productId,
    quantity,
    listPrice && ([listPrice.amount, listPrice.currency] as const),
    periodDays,
  ] as const;

const unpackPaidItem = (list: ReturnType<typeof packPaidItem>): Required<PaidItem> => ({
  priceId: list[0],
  productId: list[1],
  quantity: list[2],
  listPrice: list[3] && { amount: list[3][0], currency: list[3][1] },
  periodDays: list[4],
});

const packLine = ({ id, amount }: Line) => [id, amount] as const;

const unpackLine = (list: ReturnType<typeof packLine>): Required<Line> => ({ id: list[0], amount: list[1] });

export const packGrant = ({ productId, quantity, until, block, orderId }: Grant) =>
  [productId, quantity, until, block, orderId ?? null] as const;

export function unpackGrant(list: ReturnType<typeof packGrant>): Grant {
  const grant = { productId: list[0], quantity: list[1], until: list[2], block: list[3] };
  return list[4] === null ? grant : ({ ...grant, orderId: list[4] } satisfies Required<Grant>);
}
