// A host process that takes locks when told to. Its clock is wrong by the given number of milliseconds.
import { readFile, writeFile } from 'node:fs/promises';
import { paddlockOn } from './paddlock-on.mjs';

const [url, skewMs] = process.argv.slice(2);
const trueNow = Date.now;
Date.now = () => trueNow() + Number(skewMs);

const paddlock = paddlockOn(url);
const commands = {
  lock: (name) => paddlock.mutex(name, { waitMs: 0 }).acquire(),
  lease: (name, ttlMs) => paddlock.lease(name, { ttlMs }).acquire(),
  refresh: (key) => paddlock.resumeLease(key).refresh(),
  release: (key) => paddlock.resumeLease(key).release(),
  runForEver: (name, ttlMs) =>
    new Promise((entered) => {
      paddlock.lease(name, { ttlMs }).run((_lost, fence) => new Promise(() => entered(fence)));
    }),
  async count(file, times) {
    const mutex = paddlock.mutex('counter', { waitMs: 60_000 });
    for (let done = 0; done < times; done++) {
      await mutex.run(async () => writeFile(file, String(Number(await readFile(file, 'utf8')) + 1)));
    }
  },
};

await paddlock.ready();
process.on('message', async ({ command, args }) =>
  process.send({ result: await commands[command](...args) }),
);
process.on('disconnect', () => process.exit());
process.send({});
