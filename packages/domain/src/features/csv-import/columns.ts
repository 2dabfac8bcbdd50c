import { BadCsv } from './problems.ts';

const REQUIRED = ['account', 'provider', 'product_id'] as const;

const COLUMNS = [
  ...REQUIRED,
  'transaction_id',
  'subscription_id',
  'paid_through',
  'email',
  'quantity',
  'currency',
  'total',
  'paid_at',
] as const;

export type Column = (typeof COLUMNS)[number];

const BY_LETTERS = new Map(COLUMNS.map((column) => [lettersOf(column), column]));

export const EXPECTED_HEADER = `${REQUIRED.join(', ')}, and transaction_id or subscription_id with paid_through`;

export interface Header {
  readonly width: number;
  readonly positions: ReadonlyMap<Column, number>;
  readonly ignored: readonly string[];
}

/** `Product ID`, `product-id` and `productId` are all `product_id`. */
function lettersOf(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** A title, or a line of export details, can hold one such name by chance. */
export function isHeader(cells: readonly string[]): boolean {
  return cells.filter((cell) => BY_LETTERS.has(lettersOf(cell))).length >= 3;
}

export function readHeader(cells: readonly string[], line: number): Header {
  const positions = new Map<Column, number>();
  const ignored: string[] = [];
  for (const [position, cell] of cells.entries()) {
    const column = BY_LETTERS.get(lettersOf(cell));
    if (column === undefined) {
      if (cell.trim() !== '') ignored.push(cell.trim());
    } else if (positions.has(column)) {
      throw new BadCsv([{ line, column, message: 'the header has this column twice' }]);
    } else positions.set(column, position);
  }
  const needed: Column[] = [...REQUIRED];
  if (!positions.has('transaction_id'))
    needed.push(positions.has('subscription_id') ? 'paid_through' : 'transaction_id');
  const missing = needed.filter((column) => !positions.has(column));
  if (missing.length > 0) {
    const message = `the header lacks it. A file needs ${EXPECTED_HEADER}`;
    throw new BadCsv(missing.map((column) => ({ line, column, message })));
  }
  return { width: cells.length, positions, ignored };
}
