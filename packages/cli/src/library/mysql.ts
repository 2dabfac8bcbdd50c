export * from '@paddlock/adapter-mysql';
