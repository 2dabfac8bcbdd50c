import type { Check } from '@paddlock/domain/ports';
import { EXIT, type ExitCode, type OutputOptions, printResult } from '../output.ts';
import { loadSettings } from '../settings.ts';
import { withPaddlock } from '../wiring.ts';

const STATUS_WIDTH = 9;

export function doctor(options: OutputOptions): Promise<ExitCode> {
  return withPaddlock(loadSettings(), async (paddlock) => {
    const diagnosis = await paddlock.doctor();
    printResult(options, diagnosis, diagnosis.checks.map(describeCheck).join('\n'));
    return diagnosis.healthy ? EXIT.ok : EXIT.finding;
  });
}

function describeCheck({ name, status, detail, mend }: Check): string {
  const line = `${(status === 'failed' ? 'FAILED' : status).padEnd(STATUS_WIDTH)}${name}: ${detail}`;
  return mend === undefined ? line : `${line}\n${' '.repeat(STATUS_WIDTH)}To mend it: ${mend}`;
}
