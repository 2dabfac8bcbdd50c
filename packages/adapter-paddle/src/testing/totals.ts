import type { Account } from './billing/account.ts';
import { DISPUTE_FEE_USD, feeRefundedBy } from './classic/alerts.ts';
import type { Vendor } from './classic/vendor.ts';

/** In minor units, net of refunds, credits, chargebacks and their reversals. */
export interface Totals {
  /** What buyers paid, with tax. */
  cash: number;
  tax: number;
  fees: number;
  /** Before dispute fees. */
  earnings: number;
  disputeFees: number;
}

type Book = (
  currency: string,
  sign: number,
  amounts: Partial<Record<'cash' | 'price' | 'tax' | 'fee' | 'disputeFee', number>>,
) => void;

export function totalsOf(account: Account, vendor: Vendor): Record<string, Totals> {
  const byCurrency: Record<string, Totals> = {};
  const book: Book = (currency, sign, { price = 0, cash = price, tax = 0, fee = 0, disputeFee = 0 }) => {
    byCurrency[currency] ??= { cash: 0, tax: 0, fees: 0, earnings: 0, disputeFees: 0 };
    const totals = byCurrency[currency];
    totals.cash += sign * cash;
    totals.tax += sign * tax;
    totals.fees += sign * fee;
    totals.earnings += sign * (price - tax - fee);
    totals.disputeFees += disputeFee;
  };
  bookBilling(account, book);
  bookClassic(vendor, book);
  return byCurrency;
}

function bookBilling(account: Account, book: Book): void {
  for (const sale of account.transactions.list({ status: 'completed' })) {
    book(sale.currency, 1, { price: sale.total, cash: sale.grandTotal, tax: sale.tax, fee: sale.fee ?? 0 });
    // A reversal only undoes its original, so the pair leaves nothing but the dispute's fee.
    for (const taken of account.adjustmentsOf(sale.id).filter(({ action }) => !action.endsWith('_reverse'))) {
      book(sale.currency, taken.status === 'approved' ? -1 : 0, {
        price: taken.total,
        cash: taken.action === 'credit' ? 0 : taken.total,
        tax: taken.tax,
        fee: taken.fee - taken.retainedFee,
        disputeFee: taken.chargebackFee ?? 0,
      });
    }
  }
}

function bookClassic({ orders, refunds }: Vendor, book: Book): void {
  for (const { currency, total: price, tax, fee, openDisputes } of orders.list()) {
    book(currency, 1, { price, tax, fee });
    if (openDisputes === 0) continue;
    book(currency, -openDisputes, { price, tax });
    book('USD', 0, { disputeFee: openDisputes * DISPUTE_FEE_USD });
  }
  for (const refund of refunds.list({ status: 'approved' })) {
    const order = orders.get(refund.orderId);
    book(order.currency, -1, { price: refund.total, tax: refund.tax, fee: feeRefundedBy(refund, order) });
  }
}
