export * from '@paddlock/adapter-postgres';
