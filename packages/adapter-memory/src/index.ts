export { memoryLocks } from './memory-locks.ts';
export { type MemoryStoreOptions, memoryStore } from './memory-store.ts';
