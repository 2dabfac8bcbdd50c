// Mutexes and leases, free and contended. Only the library has them.
import assert from 'node:assert/strict';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { many } from './stopwatch.mjs';

const TIMES = 100;
const SLOW_TIMES = 15;
const CONTENDERS = 8;
const HOLD_MS = 100;

export async function timeLocks({ client, time }) {
  if (!client.mutex) return;
  const mutex = () => client.mutex('report');
  const lease = () => client.lease('report', { ttlMs: 60_000 });

  let inside = 0;
  async function wasAlone() {
    const alone = ++inside === 1;
    await nextTurn();
    inside -= 1;
    return alone;
  }
  const ranAlone = (result) => assert.deepEqual(result, { acquired: true, value: true });
  await time('mutex, acquire and release', many(TIMES, mutex), (lock) => lock.run(wasAlone), ranAlone);
  await time('lease, acquire and release', many(TIMES, lease), (lock) => lock.run(wasAlone), ranAlone);

  await time(
    `mutex, ${CONTENDERS} at once, until each has had it`,
    many(SLOW_TIMES, () => many(CONTENDERS, mutex)),
    (locks) => Promise.all(locks.map((lock) => lock.run(wasAlone))),
    (results) => results.forEach(ranAlone),
  );
  await time(
    `lease, ${CONTENDERS} at once, until one has it and the rest are refused`,
    many(TIMES, () => many(CONTENDERS, lease)),
    (locks) => Promise.all(locks.map((lock) => lock.acquire())),
    async (results) => {
      const [winner, ...others] = results.filter(Boolean);
      assert.deepEqual([await winner.release(), others], [true, []]);
    },
  );

  async function* queues() {
    for (let index = 0; index < SLOW_TIMES; index++) {
      const holder = mutex();
      assert(await holder.acquire());
      const waiter = mutex().run(wasAlone);
      // Uneven, so that the release falls at every point between two of the waiter's tries.
      await sleep(HOLD_MS * (0.5 + index / SLOW_TIMES));
      yield { holder, waiter };
    }
  }
  await time(
    `mutex, handed to one who has waited about ${HOLD_MS} ms`,
    queues(),
    ({ holder, waiter }) => holder.release().then(() => waiter),
    ranAlone,
  );
}
