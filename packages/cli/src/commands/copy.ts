import { type CopyProgress, copyBooks, PaddlockError, type Store, undoCopy } from '@paddlock/domain';
import { EXIT, type ExitCode, type OutputOptions, printResult, throttledProgress } from '../output.ts';
import { databaseUrlIn, loadSettings } from '../settings.ts';
import { storeAt, type UrlSource } from '../wiring.ts';

interface CopyFlags extends OutputOptions {
  readonly to?: string;
  readonly keepSource?: boolean;
  readonly undo?: boolean;
}

export function copy(flags: CopyFlags): Promise<ExitCode> {
  const { PADDLOCK_DATABASE_URL: sourceUrl } = loadSettings();
  if (flags.undo) return withStore(sourceUrl, 'PADDLOCK_DATABASE_URL', (source) => undo(flags, source));
  const targetUrl = databaseUrlIn('--to', flags.to);
  if (targetUrl === 'memory:' || sourceUrl === 'memory:') {
    throw new PaddlockError(
      'invalid',
      'memory: lasts only as long as its process, so no command can copy it',
    );
  }
  return withStore(sourceUrl, 'PADDLOCK_DATABASE_URL', (from) =>
    withStore(targetUrl, '--to', async (to) => {
      const report = await copyBooks({
        from,
        to,
        keepSource: flags.keepSource,
        onProgress: progressPrinter(),
      });
      const counts = Object.entries(report.rows).map(([section, rows]) => `${section} ${rows}`);
      const next = report.sourceRetired
        ? 'The source is retired. Set PADDLOCK_DATABASE_URL to the copy, and start the nodes.'
        : 'The source is still in use. Start no node on the copy while it is.';
      printResult(flags, report, `Copied, and the same on both sides: ${counts.join(', ')}.\n${next}`);
      return EXIT.ok;
    }),
  );
}

async function undo(flags: OutputOptions, source: Store): Promise<ExitCode> {
  const reinstated = await undoCopy(source);
  const text = reinstated
    ? 'This database is in use again, as it was when it was retired. Stop any node on the copy.'
    : 'This database is not retired.';
  printResult(flags, { reinstated }, text);
  return EXIT.ok;
}

async function withStore(url: string, source: UrlSource, work: (store: Store) => Promise<ExitCode>) {
  const store = await storeAt(url, source);
  try {
    return await work(store);
  } finally {
    await store.close();
  }
}

function progressPrinter(): (progress: CopyProgress) => void {
  const print = throttledProgress();
  return ({ pass, step, section, rows }) => print(`Pass ${pass}: ${step} ${section}, ${rows} so far`);
}
