import { expect, it } from 'vitest';
import { memoryCache } from '../src/index.ts';
import { transientCacheContract } from '../src/testing/index.ts';

transientCacheContract('memoryCache', () => memoryCache());

it('keeps the most recently used entries, up to its bound', () => {
  const cache = memoryCache(2);
  cache.set('a', 'first', 60_000);
  cache.set('b', '', 60_000);
  cache.get('a');
  cache.set('c', '', 60_000);

  expect(['a', 'b', 'c'].map((key) => cache.get(key))).toEqual(['first', undefined, '']);
});
