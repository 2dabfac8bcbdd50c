import { describe, test } from 'vitest';
import { findMariadb, findPgbouncer, findPostgres } from '../../scripts/programs.mjs';
import { isCaught } from './judge.ts';
import { FEWEST_CHECKOUTS, runNight } from './night.ts';
import { naiveHandler, paddlock } from './subjects.ts';

const small = { checkouts: FEWEST_CHECKOUTS, seed: 1 };
const lacks = { mariadb: !findMariadb(), pgbouncer: !findPostgres() || !findPgbouncer(), sqlite: false };

// Side by side, since a night mostly waits: for restarts, retries and the claims of killed processes.
describe.concurrent('a small promo night', { timeout: 600_000 }, () => {
  for (const store of ['mariadb', 'pgbouncer', 'sqlite'] as const) {
    test.skipIf(lacks[store])(`ends with right books on ${store}`, async ({ expect }) => {
      const { problems, purchases, strikes } = await runNight(paddlock, { ...small, store });
      expect(problems).toEqual([]);
      expect(purchases).toHaveLength(small.checkouts);
      const faultsThatHit = new Set(strikes.filter(({ hit }) => hit).map(({ fault }) => fault));
      expect(faultsThatHit.size).toBe(store === 'sqlite' ? 2 : 4);
    });
  }

  test.skipIf(lacks.mariadb)('catches a check-then-act handler', async ({ expect }) => {
    const { problems } = await runNight(naiveHandler, { ...small, store: 'mariadb' });
    expect(isCaught(problems)).toBe(true);
  });
});
