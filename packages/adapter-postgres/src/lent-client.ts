import type { PoolClient } from 'pg';
import { unavailable } from './errors.ts';

/** The client as a handler gets it. Once it is taken back, a late query cannot join another's transaction. */
export function lend(original: PoolClient): { client: PoolClient; takeBack(): void } {
  let lent = true;
  const overrides: Record<PropertyKey, unknown> = {
    // A host that releases it out of habit must not put our transaction in the pool.
    release() {},
    query(...args: unknown[]): unknown {
      if (lent) return Reflect.apply(original.query, original, args);
      const error = unavailable('the transaction is closed.');
      const callback = args.at(-1);
      return typeof callback === 'function' ? process.nextTick(callback, error) : Promise.reject(error);
    },
  };
  return {
    client: new Proxy(original, {
      get: (target, name) => (Object.hasOwn(overrides, name) ? overrides[name] : Reflect.get(target, name)),
    }),
    takeBack() {
      lent = false;
    },
  };
}
