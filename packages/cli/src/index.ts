export { loadSettings, readVariables, type Settings } from './settings.ts';
export { paddlockOptionsFrom } from './wiring.ts';
