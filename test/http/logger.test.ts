import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';

function runLogging(lineCount: number, ending: string, beginning = '') {
  const script = `
    import { pbkdf2 } from 'node:crypto';
    import { createLogger } from '@paddlock/http';
    const logger = createLogger();
    ${beginning}
    for (let line = 0; line < ${lineCount}; line++) logger.info({ line }, 'Counted');
    ${ending}`;
  const child = spawn(process.execPath, ['--input-type=module', '-e', script], {
    cwd: import.meta.dirname,
    env: { ...process.env, UV_THREADPOOL_SIZE: '1' },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  return child;
}

async function expectEveryLine({ stdout }, lineCount: number) {
  const lines = (await text(stdout)).split('\n').slice(0, -1);
  expect(lines.map((line) => JSON.parse(line).line)).toEqual([...Array(lineCount).keys()]);
}

test.each([
  ['ends', ''],
  ['calls exit', 'process.exit()'],
  ['crashes', 'throw new Error()'],
  ['logs while it exits', "process.on('exit', () => logger.info({ line: 499 })); process.exit()", 499],
])('every line is logged, in order, when the process %s', async (_, ending, lineCount = 500) => {
  await expectEveryLine(runLogging(lineCount, ending), 500);
});

test('every line is logged when the process exits while its threads are busy', async () => {
  const busy = "pbkdf2('', '', 1e6, 32, 'sha256', () => {});";
  const ending = 'setTimeout(() => { logger.info({ line: 499 }); process.exit(); }, 20)';
  await expectEveryLine(runLogging(499, ending, busy), 500);
});

test.each(['', 'process.stdout'])(
  'a slow reader holds up no work, and gets every line: %j',
  async (beginning) => {
    const ending = "setTimeout(() => { console.error('working'); process.exit(); }, 50)";
    const child = runLogging(20_000, ending, beginning);
    await once(child.stderr, 'data');
    await expectEveryLine(child, 20_000);
  },
);

test('a reader that has left stops nothing', async () => {
  const child = runLogging(20_000, '');
  child.stdout.destroy();
  expect(await once(child, 'exit')).toEqual([0, null]);
});
