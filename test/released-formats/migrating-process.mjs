// Starts a node when told to, and stands still at the given point of its migration, to be killed there.
import { createPaddlock, movableClock, silentLogger } from '@paddlock/domain';
import { storeAt } from '../support/store-at.mjs';

const [url, at] = process.argv.slice(2);

process.once('message', async ({ args: [stopAt] }) => {
  const store = storeAt(url);
  const stopIfDue = (progress) => {
    if (!progress.includes(stopAt)) return;
    process.send({ result: progress });
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  };
  const put = (key, value) => {
    stopIfDue(`${key} ${value}`);
    return store.settings.put(key, value);
  };
  await createPaddlock({
    store: { ...store, migrate: () => store.migrate(stopIfDue), settings: { ...store.settings, put } },
    clock: movableClock(at),
    logger: silentLogger,
  }).ready();
  process.send({ result: 'finished' });
});
process.send('ready');
