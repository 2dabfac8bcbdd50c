import { type BookReader, readBooks, type Store } from '@paddlock/domain';
import type { ExitCode } from '../output.ts';
import { loadSettings } from '../settings.ts';
import { paddlockOptionsFrom } from '../wiring.ts';

/** Runs a command that only reads, and whose output may be long. A reader that leaves early ends it quietly. */
export async function streamFromBooks(
  whenPipeCloses: () => ExitCode,
  work: (books: BookReader, store: Store) => Promise<ExitCode>,
): Promise<ExitCode> {
  const options = await paddlockOptionsFrom(loadSettings());
  // The same error reaches the write that caused it.
  process.stdout.on('error', () => {});
  try {
    return await work(readBooks(options), options.store);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EPIPE') return whenPipeCloses();
    throw error;
  } finally {
    await options.store.close();
  }
}

/** Resolves once the text has left, so that a slow reader slows the command. */
export function write(text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error) => (error ? reject(error) : resolve()));
  });
}

/** One JSON object, written as it grows: a list under this name, and then the other fields. */
export function jsonList(name: string) {
  const opening = `{${JSON.stringify(name)}:[`;
  let started = false;
  return {
    add(item: unknown): Promise<void> {
      const lead = started ? ',' : opening;
      started = true;
      return write(lead + JSON.stringify(item));
    },
    end: (fields: object): Promise<void> =>
      write(`${started ? '' : opening}],${JSON.stringify(fields).slice(1)}\n`),
  };
}
