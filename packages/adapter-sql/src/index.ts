export * from './connection.ts';
export type * from './dialect.ts';
export { LATEST_SCHEMA } from './fence.ts';
export { LONGEST_KEY_BYTES } from './keys.ts';
export * from './sql-store.ts';
