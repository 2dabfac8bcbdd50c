import { memoryLocks, memoryStore } from '@paddlock/adapter-memory';
import { lockProviderContract, storeContract } from '@paddlock/domain/testing';

storeContract('memoryStore', () => memoryStore());
lockProviderContract('memoryLocks', memoryLocks);
