export * from '@paddlock/adapter-memory';
