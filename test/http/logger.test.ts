import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

test.each([
  ['ends', ''],
  ['calls exit', 'process.exit()'],
  ['crashes', 'throw new Error()'],
])('every line is logged, in order, when the process %s', (_, ending) => {
  const script = `
    import { createLogger } from '@paddlock/http';
    const logger = createLogger();
    for (let line = 0; line < 500; line++) logger.info({ line }, 'Counted');
    ${ending}`;

  const { stdout } = spawnSync(process.execPath, ['--input-type=module', '-e', script], {
    cwd: import.meta.dirname,
    encoding: 'utf8',
  });

  const lines = stdout.trim().split('\n');
  expect(lines.map((text) => JSON.parse(text).line)).toEqual([...Array(500).keys()]);
});
