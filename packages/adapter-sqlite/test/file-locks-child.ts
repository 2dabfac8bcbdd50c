// A process that takes locks when its parent says so.
import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileLocks } from '../src/locks/file-locks.ts';

const databasePath = process.argv[2];
const patient = { timeoutMs: 30_000 };
const holder = await fileLocks(databasePath, patient).open();

const commands = {
  lock: (names) => holder.tryLock(names),
  release: () => holder.close(),

  /** Adds one to a file at each turn, which loses counts unless the lock excludes. */
  async count({ counterPath, turns }) {
    for (let turn = 0; turn < turns; turn++) {
      // A provider per turn makes joining, leaving and slot reuse race with the locking.
      const locks = fileLocks(databasePath, patient);
      const counter = await locks.open();
      while (!(await counter.tryLock(['counter']))[0]) await sleep(1);
      const count = Number(readFileSync(counterPath, 'utf8'));
      await sleep(1);
      writeFileSync(counterPath, String(count + 1));
      if (turn % 2) await counter.close();
      await locks.close();
    }
  },

  /** Answers, and then writes to the registry until it is killed. */
  async churn(names) {
    const locks = fileLocks(databasePath, patient);
    await (await locks.open()).tryLock(['joined']);
    setImmediate(async () => {
      while (process.connected) {
        const busy = await locks.open();
        await busy.tryLock(names);
        await busy.close();
        await sleep(0);
      }
    });
  },
};

process.on('message', async ({ command, args }) => {
  process.send({ result: await commands[command](...args) });
});
process.send({ result: 'ready' });
