import { ifKnown, type Sale } from '../../model/fact.ts';
import type { OrderRecord, Payment } from '../../model/order.ts';
import { type Invoice, moneyOf } from '../../model/shapes/billing.ts';
import { type PaidPayment, standingOf } from '../../rules/orders/standing.ts';
import { filteredPage } from '../../values/page.ts';
import { compareInstants, type Instant } from '../../values/time.ts';
import type { Needs } from '../shared/needs.ts';

/** Orders are listed as they were stored, and an import or a late webhook stores an old one last. */
const LEAST_ORDERS_READ = 200;

export type InvoiceRow = Invoice & { readonly provider: string };

function statusOf({ fullyRefunded, disputed, refunded }: PaidPayment): Invoice['status'] {
  if (fullyRefunded) return 'refunded';
  return disputed ? 'disputed' : refunded > 0 ? 'partially_refunded' : 'paid';
}

/** One for each transaction that asked for money, so a second payment has its own. The one that the order rests on is first. */
export function invoicesOf(
  { providers }: Needs<'providers'>,
  order: OrderRecord,
  now: Instant,
): InvoiceRow[] {
  const rowOf = ({ transactionId, subscriptionId }: Payment, sale: Sale, refunded: number) => ({
    orderId: order.id,
    transactionId,
    subscriptionId,
    provider: sale.provider,
    number: sale.invoiceNumber,
    total: moneyOf(sale.total, sale.currency),
    charged: moneyOf(sale.grandTotal, sale.currency),
    refunded: moneyOf(refunded, sale.currency),
    hasPdf:
      sale.invoiceNumber !== null &&
      providers.all.some(({ name, details }) => name === sale.provider && details?.invoiceLink),
  });
  const { payments, bills, settling } = standingOf(order);
  const paid = payments
    .toSorted((a, b) => Number(b === settling) - Number(a === settling))
    .filter(({ snapshot }) => snapshot.total > 0 && ifKnown(snapshot, 'paidAt') !== null)
    .map((each) => ({
      ...rowOf(each.payment, each.snapshot, each.refunded),
      at: each.snapshot.paidAt,
      status: statusOf(each),
    }));
  const unpaid = bills
    .filter(({ bill }) => bill.total > 0 && bill.debt.canceledAt === null)
    .map(({ payment, bill }): InvoiceRow => {
      const overdue = bill.debt.overdue || compareInstants(bill.debt.dueAt, now) < 0;
      return { ...rowOf(payment, bill, 0), at: bill.billedAt, status: overdue ? 'overdue' : 'due' };
    });
  return [...paid, ...unpaid];
}

export async function latestInvoices(
  needs: Needs<'database' | 'providers'>,
  account: string,
  count: number,
  now: Instant,
): Promise<Invoice[]> {
  if (count === 0) return [];
  const { data } = await needs.database.use(({ orders }) =>
    filteredPage(
      (query) => orders.list({ ...query, account, bookedOnly: true }),
      (order) => order.account === account && order.payments.length > 0,
      { limit: Math.max(count, LEAST_ORDERS_READ), newestFirst: true },
    ),
  );
  return data
    .flatMap((order) => invoicesOf(needs, order, now))
    .sort((a, b) => compareInstants(b.at, a.at))
    .slice(0, count)
    .map(({ provider: _, ...invoice }) => invoice);
}
