export * from './connection.ts';
export type * from './dialect.ts';
export { LONGEST_KEY_BYTES } from './keys.ts';
export { LATEST_SCHEMA } from './schema.ts';
export * from './sql-store.ts';
