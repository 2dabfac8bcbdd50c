import type { Row, Value } from '@paddlock/adapter-sql';

// PostgreSQL's numbers for its types.
const INFERRED = 0;
const BYTEA = 17;
const INT8 = 20;
const FLOAT8 = 701;
const NUMBER_TYPES = new Set([INT8, 21, 23, 700, FLOAT8, 1700]);

/** A statement as it travels. */
export interface Query {
  readonly text: string;
  readonly types?: readonly number[];
  readonly values?: readonly (string | Buffer | null)[];
}

/** Numbers the `?` placeholders, and gives each the type of its value. */
export function queryFor(sql: string, values: readonly Value[]): Query {
  if (values.length === 0) return { text: sql };
  let count = 0;
  return {
    text: sql.replaceAll('?', () => `$${++count}`),
    types: values.map(typeOf),
    values: values.map(encoded),
  };
}

function typeOf(value: Value): number {
  if (value === null) return INFERRED;
  if (typeof value === 'string') return BYTEA;
  return typeof value === 'bigint' || Number.isSafeInteger(value) ? INT8 : FLOAT8;
}

function encoded(value: Value): string | Buffer | null {
  if (value === null) return null;
  return typeof value === 'string' ? Buffer.from(value) : String(value);
}

/** Reads the server's own text, so that no type parser of the host's comes into it. */
export function decodedRow(fields: readonly (string | null)[], types: readonly number[]): Row {
  return fields.map((field, index) => {
    if (field === null) return null;
    const type = types[index] as number;
    if (type === BYTEA) return Buffer.from(field.slice('\\x'.length), 'hex').toString();
    return NUMBER_TYPES.has(type) ? Number(field) : field;
  });
}
