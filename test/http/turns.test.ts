import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Turns } from '../../packages/http/src/webhooks/turns.ts';

test('a burst goes through in order, eight to each turn of the event loop', async () => {
  const turns = new Turns();
  const through = [];
  const ask = (request) => turns.next().then(() => through.push(request));
  const requests = [...Array(20).keys()];
  requests.slice(0, 12).forEach(ask);

  await nextTurn();
  expect(through).toHaveLength(8);
  // Latecomers join the queue, and start no second round of turns.
  requests.slice(12).forEach(ask);
  await nextTurn();
  expect(through).toHaveLength(16);
  await nextTurn();
  expect(through).toEqual(requests);
});

test('a lone request waits one turn, also after the queue has run empty', async () => {
  const turns = new Turns();
  for (const request of ['first', 'second']) {
    const passing = turns.next().then(() => request);
    expect(await Promise.race([passing, nextTurn('too late')])).toBe(request);
  }
});
