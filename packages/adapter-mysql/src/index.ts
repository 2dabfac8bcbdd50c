export * from './mysql-store.ts';
