import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { runPaddlock } from '../support/service.ts';
import { scratchFolder } from '../support/stores.ts';

const CSV = `account;provider;product id;transaction id;paid at;qty
ada;classic;551234;1001;01/02/2021;5
bob;classic;551234;1002;;1
`;

function commandOn(csv) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'sales.csv'), csv);
  return {
    cwd,
    run: (...args) => runPaddlock(['import', ...args], { PADDLE_ENVIRONMENT: 'sandbox' }, { cwd }),
  };
}

it('imports with no credentials, after a dry run that leaves no database', async () => {
  const { cwd, run } = commandOn(CSV);
  const args = ['--csv', 'sales.csv', '--date-order', 'day-first'];

  expect(await run(...args, '--dry-run')).toMatchObject({
    code: 0,
    stdout:
      'Rows read: 2\nSales added: 2\nColumns not used: "qty"\nThis was a dry run: nothing was written.\n',
  });
  expect(existsSync(join(cwd, 'paddlock.db'))).toBe(false);
  expect((await run(...args)).stdout).toContain('Sales added: 2');
  expect(JSON.parse((await run(...args, '--json')).stdout)).toMatchObject({
    complete: true,
    sales: { unchanged: 2 },
  });
});

it.each([
  [['--csv', 'sales.csv'], 'line 2, column paid_at: "01/02/2021" is ambiguous'],
  [['--csv', 'none.csv'], 'no such file'],
  [['--csv', '.'], 'It must be a file'],
  [['--csv', 'sales.csv', '--provider', 'classic'], 'cannot be used with'],
  [['--date-order', 'day-first'], '--date-order is for --csv'],
])('exits with 2 for %j', async (args, cause) => {
  const { code, stderr } = await commandOn(CSV).run(...args);

  expect(stderr).toContain(cause);
  expect(code).toBe(2);
});
