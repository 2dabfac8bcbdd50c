import { EXIT, type ExitCode, type OutputOptions, printResult } from '../output.ts';
import { loadSettings } from '../settings.ts';
import { withPaddlock } from '../wiring.ts';

export function migrate(options: OutputOptions): Promise<ExitCode> {
  return withPaddlock(loadSettings(), async (paddlock, { store }) => {
    const { current: from, latest: to } = await store.schema();
    await paddlock.ready();
    const text =
      from === to ? `The schema is up to date, at version ${to}.` : `Migrated from version ${from} to ${to}.`;
    printResult(options, { from, to }, text);
    return EXIT.ok;
  });
}
