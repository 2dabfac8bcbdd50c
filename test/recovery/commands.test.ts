import { fakePaddle } from '@paddlock/adapter-paddle/testing';
import { expect, onTestFinished, test } from 'vitest';
import { runPaddlock } from '../support/service.ts';
import { freshDatabase } from '../support/stores.ts';
import { sell } from './trade.ts';

test('a seller moves in: doctor, a dry run, an import, doctor again', async () => {
  const paddle = fakePaddle();
  await paddle.listen();
  onTestFinished(() => paddle.close());
  sell(paddle, 'monthly');
  const env = { ...paddle.env, PADDLOCK_DATABASE_URL: (await freshDatabase('sqlite')).url };
  const run = (...args) => runPaddlock(args, env);
  const line = 'billing payments: 1 read, 1 applied (1 as history, with no notices)';

  expect(await run('import', '--dry-run')).toMatchObject({ code: 0, stdout: expect.stringContaining(line) });
  expect(await run('doctor')).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/FAILED +schema: .*\n +To mend it: Run `paddlock migrate`/),
  });
  expect(await run('reconcile', '--provider', 'billing')).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/billing: Left alone 1 sale .*paddlock import.*--since/),
  });
  expect(await run('import')).toMatchObject({ code: 0, stdout: expect.stringContaining(line) });
  const { code, stdout } = await run('doctor', '--json');
  expect([code, JSON.parse(stdout).healthy]).toEqual([0, true]);
  expect(await run('reconcile', '--since', 'last week')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('since: Invalid time'),
  });
}, 240_000);
