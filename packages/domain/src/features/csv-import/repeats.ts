import { hash } from 'node:crypto';
import type { SellerRecord } from '../../model/seller-record.ts';
import type { Problems } from './problems.ts';
import type { Row } from './rows.ts';

const FIELDS = ['id', 'idRest', 'line', 'paidThroughMs', 'account', 'product', 'terms'] as const;
type Field = (typeof FIELDS)[number];

const ROWS_PER_BLOCK = 2 ** 14;

/** What to do with a row when the file is read again. */
export const FATE = {
  /** It completes its sale. */
  book: 0,
  /** Another row says the same, or tells of a later period. */
  skip: 1,
  /** A later row has another product of the same sale. */
  hold: 2,
} as const;

export function saleKeyOf({ provider, subscriptionId, transactionId }: SellerRecord): string {
  return subscriptionId === null
    ? `${provider} transaction ${transactionId}`
    : `${provider} ${subscriptionId}`;
}

/** Finds the rows that tell of one sale. It keeps digests in typed arrays, so a million rows take 56 MB. */
export class Repeats {
  private readonly blocks: Float64Array[] = [];
  private count = 0;

  add({ line, record }: Row): void {
    const { account, items, currency, total } = record;
    const id = hash('sha1', saleKeyOf(record), 'buffer');
    const offset = this.count % ROWS_PER_BLOCK;
    if (offset === 0) this.blocks.push(new Float64Array(ROWS_PER_BLOCK * FIELDS.length));
    this.blocks
      .at(-1)
      ?.set(
        [
          id.readUIntBE(0, 6),
          id.readUIntBE(6, 6),
          line,
          record.subscriptionId === null ? 0 : Date.parse(record.paidThrough),
          digestOf(account),
          digestOf(`${items[0]?.productId}`),
          digestOf(`${items[0]?.quantity} ${currency} ${total}`),
        ],
        offset * FIELDS.length,
      );
    this.count += 1;
  }

  /** The fate of each row, in the order added. Rows that contradict each other are problems. */
  settle(problems: Problems): Uint8Array {
    const fates = new Uint8Array(this.count);
    for (const rows of this.sales()) {
      const newest = rows[0] as number;
      const byProduct = new Map<number, number>();
      for (const row of rows) {
        const refuse = (column: string | null, other: number, what: string): void => {
          const [earlier, line] = [this.at(row, 'line'), this.at(other, 'line')].sort((a, b) => a - b);
          const message = `line ${earlier} has the same sale, with another ${what}`;
          problems.add({ line: line as number, column, message });
        };
        fates[row] = FATE.skip;
        if (this.compare(row, newest, 'account') !== 0) refuse('account', newest, 'account');
        if (this.compare(row, newest, 'paidThroughMs') !== 0) continue;
        const twin = byProduct.get(this.at(row, 'product'));
        if (twin === undefined) byProduct.set(this.at(row, 'product'), row);
        else if (this.compare(row, twin, 'terms') !== 0) refuse(null, twin, 'quantity, currency or total');
      }
      const kept = [...byProduct.values()];
      for (const row of kept) fates[row] = row === kept.at(-1) ? FATE.book : FATE.hold;
    }
    return fates;
  }

  /** The rows of each sale that has several: those of its latest period first, and then in the file's order. */
  private *sales(): Generator<Uint32Array> {
    const bySale = (a: number, b: number): number => this.compare(a, b, 'id') || this.compare(a, b, 'idRest');
    const rows = Uint32Array.from({ length: this.count }, (_, row) => row).sort(
      (a, b) => bySale(a, b) || this.compare(b, a, 'paidThroughMs') || a - b,
    );
    for (let start = 0, end = 1; start < rows.length; end++) {
      if (end < rows.length && bySale(rows[start] as number, rows[end] as number) === 0) continue;
      if (end - start > 1) yield rows.subarray(start, end);
      start = end;
    }
  }

  private compare(a: number, b: number, field: Field): number {
    return this.at(a, field) - this.at(b, field);
  }

  private at(row: number, field: Field): number {
    const block = this.blocks[Math.floor(row / ROWS_PER_BLOCK)] as Float64Array;
    return block[(row % ROWS_PER_BLOCK) * FIELDS.length + FIELDS.indexOf(field)] as number;
  }
}

function digestOf(text: string): number {
  return Number.parseInt(hash('sha1', text, 'hex').slice(0, 12), 16);
}
