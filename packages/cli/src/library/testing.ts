export * from '@paddlock/adapter-paddle/testing';
export { type MovableClock, movableClock } from '@paddlock/domain';
