import type { SellerRecord } from '../../model/seller-record.ts';
import { DAY_MS } from '../../values/time.ts';
import { contentOf, readAccount, readCurrency, readEmail, readId, readProvider } from './cells.ts';
import { type Column, type Header, readHeader } from './columns.ts';
import { type DateOrder, DateReader } from './dates.ts';
import { readQuantity, readTotal } from './numbers.ts';
import { BadCell, Problems, quoted } from './problems.ts';
import { type CsvSource, readTable, type TableRow } from './table.ts';

export interface Row {
  readonly line: number;
  readonly record: SellerRecord;
}

/** One reading of a file. It yields the good rows, and gathers the problems of the others. */
export class RowReader {
  readonly problems = new Problems();
  readonly dates: DateReader;
  header: Header | null = null;
  private readonly nowMs: number;

  constructor(dateOrder: DateOrder | undefined, nowMs: number) {
    this.dates = new DateReader(dateOrder);
    this.nowMs = nowMs;
  }

  async *read(source: CsvSource): AsyncGenerator<Row[]> {
    for await (const tableRows of readTable(source)) {
      const rows: Row[] = [];
      for (const row of tableRows) {
        if (this.header === null) {
          this.header = readHeader(row.cells, row.line);
          continue;
        }
        const record = this.recordOf(row, this.header);
        if (record !== null) rows.push({ line: row.line, record });
      }
      yield rows;
    }
  }

  private recordOf({ line, cells }: TableRow, { width, positions }: Header): SellerRecord | null {
    let isBad = false;
    const refuse = (column: Column | null, message: string): null => {
      isBad = true;
      this.problems.add({ line, column, message });
      return null;
    };
    if (cells.length > width && cells.slice(width).some((cell) => cell.trim() !== ''))
      return refuse(null, 'it has more cells than the header. Put quotes around a value with the separator');

    const textIn = (column: Column): string => contentOf(cells[positions.get(column) ?? cells.length] ?? '');
    function optional<Value>(column: Column, read: (cell: string) => Value | BadCell): Value | null {
      const text = textIn(column);
      if (text === '') return null;
      // Accounts and emails are exact. Elsewhere a full-width letter or a no-break space is the plain one.
      const value = read(column === 'account' || column === 'email' ? text : text.normalize('NFKC'));
      return value instanceof BadCell ? refuse(column, value.message) : value;
    }
    const required = <Value>(column: Column, read: (cell: string) => Value | BadCell, why = '') =>
      textIn(column) === '' ? refuse(column, `it is empty${why}`) : optional(column, read);

    const account = required('account', readAccount);
    const provider = required('provider', readProvider, '. Remove a line that is no sale, such as a sum');
    if (provider === null) return null;
    const productId = required('product_id', (cell) => readId(cell, provider, 'pro_'));
    const transactionId = optional('transaction_id', (cell) => readId(cell, provider, 'txn_'));
    const subscriptionId = optional('subscription_id', (cell) => readId(cell, provider, 'sub_'));
    const isSubscription = textIn('subscription_id') !== '';
    if (!isSubscription && textIn('transaction_id') === '')
      refuse('transaction_id', 'it is empty, and so is subscription_id. A row needs one of them');
    // Taking it for a one-off sale would give a product for good that the seller gave for a time.
    else if (!isSubscription && textIn('paid_through') !== '')
      refuse('paid_through', 'a one-off sale has no end. Leave it empty, or give the subscription_id');
    const paidThrough = isSubscription
      ? required('paid_through', (cell) => this.dates.read(cell), ', and a subscription needs it')
      : null;
    const email = optional('email', readEmail);
    const quantity = optional('quantity', readQuantity) ?? 1;
    const currency = optional('currency', readCurrency);
    if (textIn('currency') === '' && textIn('total') !== '')
      refuse('currency', 'it is empty, and a total needs it');
    const total = currency === null ? null : optional('total', (cell) => readTotal(cell, currency));
    const paidAt = optional('paid_at', (cell) => this.pastDate(cell));
    if (isBad) return null;

    const items = [{ productId, quantity }];
    const sale = { provider, account, items, email, currency, total, paidAt, transactionId, subscriptionId };
    return (isSubscription ? { ...sale, paidThrough } : sale) as SellerRecord;
  }

  /** The seller's day may be ahead of UTC's. */
  private pastDate(cell: string): string | BadCell {
    const date = this.dates.read(cell);
    const isFuture = typeof date === 'string' && Date.parse(date) > this.nowMs + DAY_MS;
    return isFuture ? new BadCell(`${quoted(cell)} is in the future`) : date;
  }
}
