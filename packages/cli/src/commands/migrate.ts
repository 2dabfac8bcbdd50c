import { consoleLogger, createPaddlock } from '@paddlock/domain';
import { schemaOf } from '@paddlock/domain/ports';
import { EXIT, type ExitCode, type OutputOptions, printProgress, printResult } from '../output.ts';
import { loadSettings } from '../settings.ts';
import { withPaddlock } from '../wiring.ts';

interface MigrateFlags extends OutputOptions {
  readonly adoptAccountField?: boolean;
}

export function migrate(flags: MigrateFlags): Promise<ExitCode> {
  return withPaddlock(loadSettings(), async (paddlock, options) => {
    const { current: from, latest: to } = await schemaOf(options.store);
    const logger = { ...consoleLogger, info: (_: object, progress: string) => printProgress(progress) };
    // Without providers, so that the account field can still be chosen afterwards.
    await createPaddlock({ ...options, providers: [], logger }).ready();
    if (flags.adoptAccountField) await paddlock.adoptAccountField();
    const lines = [
      from === to ? `The schema is up to date, at version ${to}.` : `Migrated from version ${from} to ${to}.`,
      ...(flags.adoptAccountField ? ['Sales are now booked by this PADDLOCK_ACCOUNT_FIELD.'] : []),
    ];
    printResult(flags, { from, to }, lines.join('\n'));
    return EXIT.ok;
  });
}
