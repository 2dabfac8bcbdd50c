import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { describe, expect, it, onTestFinished } from 'vitest';
import { startPostgres } from '../../scripts/postgres.mjs';
import { findPostgres } from '../../scripts/programs.mjs';
import { queryAt } from '../support/sql.mjs';

describe.skipIf(!findPostgres())('the throwaway PostgreSQL', () => {
  it('says why it did not start', async () => {
    await expect(startPostgres({ settings: { no_such_setting: '1' } })).rejects.toThrow('no_such_setting');
  });

  it('ends with a parent that is killed, and leaves no data', async () => {
    const program = `
      import { startPostgres } from '${new URL('../../scripts/postgres.mjs', import.meta.url)}';
      process.stdout.write((await startPostgres()).url);
      process.stdin.resume();`;
    const parent = spawn(process.execPath, ['--input-type=module', '--eval', program]);
    onTestFinished(() => void parent.kill());
    const [url] = await once(parent.stdout.setEncoding('utf8'), 'data');
    const [{ data_directory: data }] = await queryAt(url, 'SHOW data_directory');

    parent.kill('SIGKILL');

    await expect.poll(() => existsSync(data), { timeout: 30_000 }).toBe(false);
    await expect(queryAt(url, 'SELECT 1')).rejects.toThrow();
  });
});
