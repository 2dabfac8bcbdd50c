import type { Statement, Value } from '@paddlock/adapter-sql';

/** Anything but printable ASCII, and also the quote and the backslash. */
const NOT_PLAIN = /[^ -&(-[\]-~]/;

/** The statement with its values written in. Nothing is escaped: text that would need it goes as hex digits. */
export function inlined({ sql, values }: Statement): string {
  let index = 0;
  return values.length === 0 ? sql : sql.replaceAll('?', () => literal(values[index++] ?? null));
}

function literal(value: Value): string {
  if (typeof value !== 'string') return value === null ? 'NULL' : String(value);
  return NOT_PLAIN.test(value) ? `X'${Buffer.from(value).toString('hex')}'` : `_binary'${value}'`;
}
