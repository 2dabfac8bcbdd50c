import type { Sale } from '../histories/sale.ts';
import type { HeldPayment, HeldSubscription, Holdings } from './holdings.ts';

// What the books must say. It sees only how things ended, and shares no code with the domain.

const DAY_MS = 86_400_000;
const SLACK_MS = DAY_MS;
const GRACE_MS = 30 * DAY_MS;

export interface Access {
  readonly account: string;
  readonly productId: string;
  readonly quantity: number;
  readonly untilMs: number;
}

export interface Model {
  /** By attempt id, or else by transaction id. */
  readonly orders: Map<string, ReturnType<typeof orderOf>>;
  readonly subscriptions: Map<string, object>;
  /** `kind reference`, but for those about refunds. */
  readonly openCases: string[];
  readonly access: Access[];
}

const refundedOf = ({ refunds }: HeldPayment) =>
  refunds.reduce((sum, { status, amount }) => sum + (status === 'approved' ? amount : 0), 0);

function lossOf(payment: HeldPayment): 'refunded' | 'disputed' | null {
  if (payment.refunds.some(({ full, status }) => full && status === 'approved')) return 'refunded';
  if (payment.grandTotal > 0 && refundedOf(payment) === payment.grandTotal) return 'refunded';
  return payment.disputed ? 'disputed' : null;
}

function flawOf(sale: Sale, { items: [item] }: HeldPayment): string | null {
  if (sale.released || sale.attemptId === null) return null;
  if (sale.canceled) return 'stale-link';
  if (item.priceId !== sale.priceId) return 'plan-mismatch';
  return item.quantity < sale.quantity ? 'underpaid' : null;
}

function statusOf(settling: HeldPayment, withheld: boolean): string {
  return (
    lossOf(settling) ?? (withheld ? 'on_hold' : refundedOf(settling) > 0 ? 'partially_refunded' : 'paid')
  );
}

function orderOf(
  account: string,
  status: string,
  settling: HeldPayment | undefined,
  payments: HeldPayment[],
) {
  return {
    account,
    status,
    kind: settling?.kind ?? 'purchase',
    subscriptionId: settling?.subscriptionId ?? null,
    total: settling?.total ?? 0,
    tax: settling?.tax ?? 0,
    refunded: settling ? refundedOf(settling) : 0,
    payments: payments.map((payment) => {
      const { id, currency, total, tax, grandTotal, fee, disputed } = payment;
      return {
        transactionId: id,
        currency,
        total,
        tax,
        grandTotal,
        fee,
        refunded: refundedOf(payment),
        disputed,
      };
    }),
  };
}

export function modelOf(sales: readonly Sale[], holdings: Holdings): Model {
  const model: Model = { orders: new Map(), subscriptions: new Map(), openCases: [], access: [] };
  const paymentsById = new Map(holdings.payments.map((payment) => [payment.id, payment]));
  for (const sale of sales) {
    if (sale.foreign) continue;
    const payments = sale.paymentIds.map((id) => paymentsById.get(id));
    const sound = payments.filter((payment) => flawOf(sale, payment) === null);
    const candidates = sound.length > 0 ? sound : payments;
    const settling = candidates.find((payment) => lossOf(payment) === null) ?? candidates[0];
    const withheld = (sale.held && !sale.released) || sound.length === 0;
    const status = settling ? statusOf(settling, withheld) : sale.canceled ? 'canceled' : 'pending';
    addOrder(
      model,
      sale.attemptId ?? settling.id,
      orderOf(sale.account, status, settling, payments),
      settling,
    );
    for (const payment of payments) {
      const concern = sound.length === 0 ? flawOf(sale, payment) : payment === settling ? null : 'duplicate';
      if (concern !== null && lossOf(payment) === null) model.openCases.push(`${concern} ${payment.id}`);
      const subscription = holdings.subscriptions.find(({ id }) => id === payment.subscriptionId);
      const block = withheld ? 'on_hold' : payment === settling ? null : 'duplicate';
      if (subscription) addSubscription(model, holdings, subscription, sale.account, block, []);
    }
  }
  return model;
}

function addOrder(model: Model, key: string, order: ReturnType<typeof orderOf>, settling: HeldPayment): void {
  model.orders.set(key, order);
  if (order.status !== 'paid' && order.status !== 'partially_refunded') return;
  for (const { productId, quantity, recurring } of settling.items) {
    if (!recurring) model.access.push({ account: order.account, productId, quantity, untilMs: Infinity });
  }
}

/** The payment that access rests on. Periods that end within a minute of each other count as one. */
function openerOf(payments: readonly HeldPayment[]): HeldPayment {
  return payments.findLast(
    ({ opensPeriod, endsAtMs }, index) =>
      index === 0 || (opensPeriod && Math.abs(endsAtMs - payments[index - 1].endsAtMs) >= 60_000),
  );
}

function addSubscription(
  model: Model,
  holdings: Holdings,
  { id, status, items, periodEndsAtMs, stopsAtMs, scheduledAction }: HeldSubscription,
  account: string,
  firstOrderBlock: string | null,
  inherited: HeldPayment[],
): void {
  const own = holdings.payments.filter(({ subscriptionId }) => subscriptionId === id);
  for (const payment of own.filter(({ kind }) => kind !== 'purchase')) {
    addOrder(model, payment.id, orderOf(account, statusOf(payment, false), payment, [payment]), payment);
    const boughtTime = payment.kind !== 'charge' && payment.total > 0 && lossOf(payment) === null;
    if (firstOrderBlock === 'duplicate' && boughtTime) model.openCases.push(`duplicate ${payment.id}`);
  }

  const payments = [...inherited, ...own].filter(({ endsAtMs }) => endsAtMs !== null);
  const paidThroughMs = payments.at(-1).endsAtMs;
  const blockedBy = firstOrderBlock ?? lossOf(openerOf(payments));
  const successor = holdings.subscriptions.find(({ importedFrom }) => importedFrom === id);
  const endsMs = { past_due: paidThroughMs + GRACE_MS, paused: stopsAtMs, canceled: stopsAtMs };
  const untilMs = blockedBy || successor ? null : (endsMs[status] ?? periodEndsAtMs + SLACK_MS);
  model.subscriptions.set(id, { account, status, items, scheduledAction, paidThroughMs, blockedBy, untilMs });
  if (untilMs !== null)
    model.access.push(...items.map(({ productId, quantity }) => ({ account, productId, quantity, untilMs })));
  if (successor) addSubscription(model, holdings, successor, account, firstOrderBlock, payments);
}
