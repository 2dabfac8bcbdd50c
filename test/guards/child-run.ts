import { execFile } from 'node:child_process';
import { root } from '../../scripts/run.mjs';
import type { Edit, NamedTest } from './removals.ts';

const VITEST = ['node_modules/vitest/vitest.mjs', 'run', '--config=test/guards/vitest.config.ts'];
const LARGEST_REPORT_BYTES = 2 ** 26;

const literally = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/**
 * Runs the named tests in a vitest of their own, on edited source. Each outcome is `passed`,
 * `not run` with any reason, or the error that failed the test.
 */
export async function outcomesOf(tests: readonly NamedTest[], edits: readonly Edit[]): Promise<string[]> {
  const pattern = `^(${tests.map(({ name }) => literally(name)).join('|')})$`;
  const files = new Set(tests.map(({ file }) => file));
  const args = [...VITEST, '--reporter=json', '--pool=threads', `--testNamePattern=${pattern}`, ...files];
  const env = { ...process.env, GUARD_EDITS: JSON.stringify(edits), NO_COLOR: '1' };
  const report = await new Promise<string>((resolve, reject) => {
    execFile(process.execPath, args, { cwd: root, env, maxBuffer: LARGEST_REPORT_BYTES }, (error, stdout) =>
      stdout.startsWith('{') ? resolve(stdout) : reject(error ?? new Error(`No report in: ${stdout}`)),
    );
  });

  const { testResults } = JSON.parse(report);
  return tests.map(({ file, name }) => {
    const ran = testResults.find((result) => result.name.endsWith(file));
    const test = ran?.assertionResults.find(({ fullName }) => fullName === name);
    if (test?.status === 'passed') return 'passed';
    return test?.status === 'failed' ? test.failureMessages[0] : `not run ${ran?.message ?? ''}`;
  });
}
