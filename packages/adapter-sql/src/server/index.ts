// What the drivers of database servers share. An embedded database needs none of it.
export * from './dedicated-locks.ts';
export * from './lender.ts';
export * from './server-url.ts';
export * from './timed-connection.ts';
export * from './unavailable.ts';
