import { createContainer, type ServerOptions, TOKENS } from '@paddlock/http';
import type { Keyv } from 'keyv';
import { keyvCache } from './keyv-cache.ts';

export function shopContainer(keyv: Keyv<string>, options: ServerOptions) {
  const container = createContainer(options);
  container.rebind(TOKENS.cache).toConstantValue(keyvCache(keyv));
  return container;
}
