import type { Sale } from '../histories/sale.ts';
import type { HeldPayment, Holdings } from './holdings.ts';
import { DAY_MS, GRACE_MS, isOverdue, lossOf, refundedOf } from './money.ts';
import { isLost, SubscriptionModel } from './subscription-model.ts';

// What the books must say. It sees only what Paddle holds and did, and shares no code with the domain.

export interface Access {
  readonly account: string;
  /** What it grants at a time, and until when. */
  at(atMs: number): { items: readonly { productId: string; quantity: number }[]; untilMs: number | null };
}

export interface Model {
  /** By attempt id, or else by transaction id. */
  readonly orders: Map<string, ReturnType<typeof orderOf>>;
  readonly subscriptions: Map<string, object>;
  /** The second subscriptions of one checkout whose turn is not in sight. */
  readonly idleDuplicateIds: Set<string>;
  /** `kind reference`, but for those about refunds. */
  readonly openCases: string[];
  /** More, which rest on what the host asked for, which a restore can lose. */
  readonly casesOfCommands: string[];
  readonly access: Access[];
}

/** What a subscription's first order makes of it. */
interface Verdict {
  readonly account: string;
  readonly block: 'on_hold' | 'duplicate' | null;
  readonly takesOverAtMs: number | null;
  /** It is held, and no open case says so. */
  readonly unexplained: boolean;
}

function flawOf(sale: Sale, { items }: HeldPayment): string | null {
  if (sale.released || sale.attemptId === null) return null;
  if (sale.canceled) return 'stale-link';
  if (items[0].priceId !== sale.priceId) return 'plan-mismatch';
  return items[0].quantity < sale.quantity ? 'underpaid' : null;
}

const totalOf = (parts: HeldPayment[], amountOf: (part: HeldPayment) => number) =>
  parts.reduce((sum, part) => sum + (part.currency === parts[0].currency ? amountOf(part) : 0), 0);

function statusOf(parts: HeldPayment[], withheld: boolean, nowMs: number): string {
  const [settling] = parts;
  const { debt } = settling;
  if (debt?.canceledAtMs) return 'canceled';
  if (debt) return nowMs < debt.dueAtMs + GRACE_MS ? 'billed' : 'unpaid';
  const hasRefund = parts.some((part) => refundedOf(part) > 0);
  return lossOf(settling) ?? (withheld ? 'on_hold' : hasRefund ? 'partially_refunded' : 'paid');
}

function orderOf(account: string, status: string, parts: HeldPayment[], payments: HeldPayment[]) {
  const [settling] = parts;
  return {
    account,
    status,
    kind: settling?.kind ?? 'purchase',
    subscriptionId: settling?.subscriptionId ?? null,
    total: totalOf(parts, ({ total }) => total),
    tax: totalOf(parts, ({ tax }) => tax),
    refunded: totalOf(parts, refundedOf),
    payments: payments
      .filter(({ debt }) => debt === null)
      .map((payment) => {
        const { id, currency, total, tax, grandTotal, fee, disputed } = payment;
        const refunded = refundedOf(payment);
        return { transactionId: id, currency, total, tax, grandTotal, fee, refunded, disputed };
      }),
  };
}

const isHere = (payment: HeldPayment) => lossOf(payment) === null;

export function modelOf(sales: readonly Sale[], holdings: Holdings, nowMs: number): Model {
  const model: Model = {
    orders: new Map(),
    subscriptions: new Map(),
    idleDuplicateIds: new Set(),
    openCases: [],
    casesOfCommands: [],
    access: [],
  };
  const paymentsById = new Map(holdings.payments.map((payment) => [payment.id, payment]));
  for (const sale of sales) {
    const payments = sale.paymentIds.map((id) => paymentsById.get(id));
    if (!sale.foreign) addSale(sale, payments);
  }
  return model;

  function addSale(sale: Sale, payments: HeldPayment[]): void {
    const { account } = sale;
    const short = payments.filter((payment) => flawOf(sale, payment) === 'underpaid' && isHere(payment));
    const addUp = short.reduce((sum, { items }) => sum + items[0].quantity, 0) >= sale.quantity;
    const sound = addUp ? short : payments.filter((payment) => flawOf(sale, payment) === null);
    const queue = [...new Set([...sound.filter(isHere), ...sound, ...payments.filter(isHere), ...payments])];
    const parts = addUp ? short : queue.slice(0, 1);
    const [settling] = parts;
    const withheld = (sale.held && !sale.released) || sound.length === 0;
    let status = settling ? statusOf(parts, withheld, nowMs) : 'canceled';
    // A checkout outlives a canceled invoice.
    if (status === 'canceled' && sale.attemptId !== null && !sale.canceled) status = 'pending';
    addOrder(sale.attemptId ?? settling.id, orderOf(account, status, parts, payments), parts);

    const unexplained = withheld && (sound.length > 0 || !payments.some(isHere));
    let lastEndMs: number | null = -Infinity;
    for (const payment of queue) {
      const block = withheld ? 'on_hold' : parts.includes(payment) ? null : 'duplicate';
      const takesOverAtMs = block === 'duplicate' && sound.includes(payment) ? lastEndMs : null;
      const endedAtMs = addSubscription(payment.subscriptionId, {
        account,
        block,
        takesOverAtMs,
        unexplained,
      });
      lastEndMs = lastEndMs === null || endedAtMs === null ? null : Math.max(lastEndMs, endedAtMs);

      const cameBack = takesOverAtMs !== null && takesOverAtMs <= payment.paidAtMs;
      const isExtra = !parts.includes(payment) && !cameBack;
      const concern = sound.length === 0 ? flawOf(sale, payment) : isExtra ? 'duplicate' : null;
      if (concern !== null && isHere(payment)) model.openCases.push(`${concern} ${payment.id}`);
    }
  }

  function addOrder(key: string, order: ReturnType<typeof orderOf>, parts: HeldPayment[]): void {
    model.orders.set(key, order);
    if (!['paid', 'partially_refunded', 'billed', 'unpaid'].includes(order.status)) return;
    for (const payment of parts) {
      const { id, items: lines, debt, endsAtMs } = payment;
      const items = lines.filter(({ recurring, refunded }) => !recurring && !refunded);
      const untilMs = debt ? debt.dueAtMs + GRACE_MS : Infinity;
      model.access.push({ account: order.account, at: () => ({ items, untilMs }) });
      if (endsAtMs === null && isOverdue(payment, nowMs)) model.openCases.push(`unpaid ${id}`);
    }
  }

  /** Returns when it, or the import that continues it, stopped granting for good. */
  function addSubscription(
    id: string | null,
    verdict: Verdict,
    predecessor?: SubscriptionModel,
  ): number | null {
    if (id === null) return null;
    const { account, block, takesOverAtMs, unexplained } = verdict;
    const held = holdings.subscriptions.find((each) => each.id === id);
    const own = holdings.payments.filter(({ subscriptionId }) => subscriptionId === id);
    for (const payment of own.filter(({ kind }) => kind !== 'purchase')) {
      addOrder(payment.id, orderOf(account, statusOf([payment], false, nowMs), [payment], [payment]), [
        payment,
      ]);
      if (payment.kind === 'charge' || payment.total <= 0 || payment.debt || !isHere(payment)) continue;
      if (block === 'duplicate' && payment.endsAtMs <= (takesOverAtMs ?? Infinity) + DAY_MS)
        model.openCases.push(`duplicate ${payment.id}`);
      if (unexplained) model.openCases.push(`ungranted ${payment.id}`);
    }

    const subscription = new SubscriptionModel(held, own, predecessor);
    const successor = holdings.subscriptions.find(({ importedFrom }) => importedFrom === id);
    const isStuck = block !== null && takesOverAtMs === null;
    const at = (atMs: number) =>
      isStuck || atMs < takesOverAtMs
        ? { items: held.items, untilMs: null, blockedBy: block }
        : subscription.grantAt(atMs);
    const { status, scheduledAction } = held;
    const { items, blockedBy, untilMs } = at(nowMs);
    const { paidThroughMs } = subscription;
    model.subscriptions.set(id, {
      account,
      status,
      items,
      scheduledAction,
      paidThroughMs,
      blockedBy,
      untilMs: successor ? null : untilMs,
    });
    if (isStuck && block === 'duplicate') model.idleDuplicateIds.add(id);
    if (successor) return addSubscription(successor.id, verdict, subscription);
    model.access.push({ account, at });
    if (model.idleDuplicateIds.has(id) && status !== 'canceled' && scheduledAction !== 'cancel') {
      // Giving its money back is not enough while Paddle will charge again.
      const last = subscription.charges.findLast(({ kind, debt }) => kind !== 'change' && debt === null);
      if (last && isLost(last)) model.openCases.push(`duplicate ${last.id}`);
    }
    model.openCases.push(...subscription.casesAt(nowMs, isStuck));
    const unbilled = subscription.paymentBeforeUnbilledUpgrade;
    if (unbilled) model.casesOfCommands.push(`unpaid ${unbilled.id}`);
    return subscription.endedAtMs;
  }
}
