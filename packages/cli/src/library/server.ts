export * from '@paddlock/http';
