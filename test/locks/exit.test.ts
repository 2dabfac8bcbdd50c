import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { systemClock } from '@paddlock/domain';
import { expect, it } from 'vitest';
import { openShop } from '../support/shop.ts';
import { onEachStore, SQL_STORES } from '../support/stores.ts';

/** What the script printed. It fails unless the script ends by itself, with code 0. */
async function printedBy(kind, ending) {
  const { database } = await openShop(kind, { clock: systemClock });
  const script = `
    import { once } from 'node:events';
    import { paddlockOn } from './paddlock-on.mjs';
    const paddlock = paddlockOn(${JSON.stringify(database.url)});
    const anHour = 3_600_000;
    await paddlock.runDue();
    await paddlock.mutex('report').acquire();
    await paddlock.lease('export', { ttlMs: anHour }).acquire();
    ${ending}`;
  const options = { cwd: import.meta.dirname, timeout: 45_000 };
  return (await promisify(execFile)(process.execPath, ['--input-type=module', '--eval', script], options))
    .stdout;
}

function suite(kind) {
  it('exits after close, whatever was running or waiting', async () => {
    const ending = `
      paddlock.start();
      const waiter = paddlock.mutex('report', { waitMs: anHour }).acquire().catch((error) => error.name);
      const lost = await new Promise((entered) => {
        paddlock.lease('job', { ttlMs: anHour }).run((lost) => (entered(lost), once(lost, 'abort')));
      });
      await paddlock.close();
      console.log(await waiter, lost.aborted);`;

    expect(await printedBy(kind, ending)).toBe('MutexAcquireError true\n');
  });

  if (kind === 'sqlite') {
    it('exits without close, even with locks held', async () => {
      expect(await printedBy(kind, `console.log('done');`)).toBe('done\n');
    });
  }
}

onEachStore('a script', suite, SQL_STORES);
