import { type Archive, checkOpen } from '../../ports/archive.ts';
import type { Store } from '../../ports/store.ts';
import { messageOf, PaddlockError, storageFailure } from '../../values/errors.ts';
import { checkReadable } from '../set-up/check-readable.ts';
import { rowsIn } from './mirror.ts';
import { type CopyProgress, listedSections, Passes } from './passes.ts';

export interface CopyOptions {
  readonly from: Store;
  /** Must hold no books, or a half-made copy of these. */
  readonly to: Store;
  /** Leaves the source in use, for a backup. The copy then fails if the books never stand still. */
  readonly keepSource?: boolean | undefined;
  readonly onProgress?: ((progress: CopyProgress) => void) | undefined;
}

export interface CopyReport {
  /** How many rows each section has, on both sides. */
  readonly rows: Record<string, number>;
  readonly sourceRetired: boolean;
}

const COPY_LOCK = 'paddlock copy';
const MOST_BACKUP_PASSES = 4;

/**
 * Copies everything in one store to another, compares both, and retires the source so that no node writes
 * to it again. Called again after a failure or a kill, it goes on. The caller closes both stores.
 */
export async function copyBooks(options: CopyOptions): Promise<CopyReport> {
  const { from, to } = options;
  if (from === undefined || to === undefined) {
    throw new PaddlockError('invalid', 'copyBooks takes two stores, as `from` and `to`');
  }
  await naming('source', () => checkReadable(from));
  await naming('target', () => to.now());
  return alone(from, 'Another copy of this database is running', () =>
    alone(to, 'The target is the source itself, or another copy is using it', async () => {
      const resumed = await reserveTarget(options);
      const passes = new Passes(options);
      await (options.keepSource ? backUp(passes) : move(passes, from.archive));
      // What was overwritten may have been an account's name, erased while it was being copied.
      if (resumed || passes.overwroteBooks) await to.clearRemnants?.();
      await to.archive.setState('open');
      return { rows: passes.rows, sourceRetired: !options.keepSource };
    }),
  );
}

/** Puts a store that a copy has retired back in use. False if it was not retired. */
export function undoCopy(source: Store): Promise<boolean> {
  return alone(source, 'A copy of this database is running. Stop it first', async () => {
    await checkReadable(source);
    if ((await source.archive.state()) !== 'retired') return false;
    await source.archive.setState('open');
    return true;
  });
}

/** Nodes may go on using the source through the first pass, which is the long one. */
async function move(passes: Passes, archive: Archive): Promise<void> {
  await passes.run();
  const before = await archive.state();
  try {
    await archive.setState('retired');
    await passes.run();
  } catch (error) {
    await archive.setState(before).catch(() => {
      const mend = 'The source may be retired: run the copy again, or `paddlock copy --undo`';
      throw new PaddlockError('unavailable', `${messageOf(error)}. ${mend}`, { cause: error });
    });
    throw error;
  }
}

async function backUp(passes: Passes): Promise<void> {
  await passes.run();
  for (let pass = 2; pass <= MOST_BACKUP_PASSES; pass++) {
    if (!(await passes.run()).booksChanged) return;
  }
  throw new PaddlockError(
    'conflict',
    `The books changed during each of ${MOST_BACKUP_PASSES} passes, so the backup is unfinished. Run it again when they are quiet, or with the nodes stopped`,
  );
}

/** Leaves the target `unfinished`, or else refuses it and leaves it as it was. True if it was half made. */
async function reserveTarget({ from, to, keepSource }: CopyOptions): Promise<boolean> {
  const refuse = (why: string) =>
    new PaddlockError('invalid', `The target ${why}. Copy into an empty database`);
  const { current, latest } = await to.schema();
  // Migrating it first would change another shop's database.
  if (current !== 0 && current !== latest) throw refuse('was made by another release of Paddlock');
  const state = await to.archive.state();
  if (state === 'unfinished') {
    const [ours, theirs] = [await firstIds(from), await firstIds(to)];
    if (theirs.some((id, index) => id !== undefined && id !== ours[index])) {
      throw refuse('holds a half-made copy of other books');
    }
    // The copy that was cut short may have retired the source already.
    if (keepSource) checkOpen(await from.archive.state());
    return true;
  }
  const holdsBooks = async () => (await firstIds(to)).some((id) => id !== undefined);
  // First, so that whoever repeats a finished copy is not sent to find an empty database.
  await naming('source', async () => checkOpen(await from.archive.state()));
  if (current !== 0 && (state === 'retired' || (await holdsBooks()))) throw refuse('already holds books');
  await to.migrate();
  await to.archive.setState('unfinished');
  // A node on the target may have booked something just before its writes were stopped.
  if (await holdsBooks()) {
    await to.archive.setState('open');
    throw refuse('already holds books');
  }
  return false;
}

/** The id that each list begins with, which tells one shop's books from another's. */
async function firstIds({ archive }: Store): Promise<(string | undefined)[]> {
  const ids: (string | undefined)[] = [];
  for (const section of listedSections()) {
    const rows = rowsIn(section, archive);
    ids.push(((await rows.next()).value as { id: string } | undefined)?.id);
    await rows.return();
  }
  return ids;
}

async function alone<Result>(store: Store, whenTaken: string, work: () => Promise<Result>): Promise<Result> {
  const holder = await store.locks.open();
  try {
    const [granted] = await holder.tryLock([COPY_LOCK]);
    if (!granted) throw new PaddlockError('invalid', whenTaken);
    return await work();
  } catch (error) {
    throw storageFailure(error);
  } finally {
    // A holder that cannot close has lost its connection, and its lock with it.
    await holder.close().catch(() => {});
  }
}

/** Both stores may be of one kind, and their own errors would not say which it was. */
async function naming(side: string, work: () => Promise<unknown>): Promise<void> {
  try {
    await work();
  } catch (error) {
    const code = error instanceof PaddlockError ? error.code : 'unavailable';
    throw new PaddlockError(code, `The ${side}: ${messageOf(error)}`, { cause: error });
  }
}
