export * from '@paddlock/adapter-sqlite';
