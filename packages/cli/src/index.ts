export { type Service, startService } from './service.ts';
export { loadSettings, readVariables, type Settings } from './settings.ts';
export { paddlockOptionsFrom, providersFrom, storeFrom, withPaddlock } from './wiring.ts';
