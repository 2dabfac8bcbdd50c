import { closeSync, fstatSync, openSync, readSync, type Stats, statSync } from 'node:fs';

// Offsets in the `-shm` file: https://sqlite.org/walformat.html
const SALT = 32;
const FRAMES_COPIED = 96;
const FRAMES_ATTEMPTED = 128;
const WAL_INDEX_HEADER_BYTES = 136;
/** Covers the file's header and the root page of every table. */
const COMPARED_BYTES = 256 * 1024;

interface Sighting {
  readonly checkpoint: string;
  readonly file: Stats;
  readonly head: Buffer;
}

/**
 * Notices that a database was overwritten in place, as `cp` does. In WAL mode only a checkpoint writes
 * to the file, and it announces itself in the `-shm` file first. So contents that changed with no
 * checkpoint were not written by SQLite.
 */
export class OverwriteWatch {
  readonly #file: number;
  readonly #walIndex: number;
  readonly #header = Buffer.alloc(WAL_INDEX_HEADER_BYTES);
  #last: Sighting | null = null;

  constructor(realPath: string) {
    this.#file = lastingDescriptor(realPath);
    this.#walIndex = lastingDescriptor(`${realPath}-shm`);
  }

  /** After a new checkpoint, remembers the file as that left it. */
  followCheckpoints(): void {
    const checkpoint = this.#finishedCheckpoint();
    if (checkpoint !== this.#last?.checkpoint) this.#last = this.#look(checkpoint);
  }

  isOverwritten({ mtimeMs, size }: Stats): boolean {
    this.followCheckpoints();
    const last = this.#last;
    if (last === null || (last.file.mtimeMs === mtimeMs && last.file.size === size)) return false;
    // A new time alone proves nothing: `touch` must not cost the commits in the WAL.
    const seen = this.#look(last.checkpoint);
    if (seen !== null && (seen.file.size !== last.file.size || !seen.head.equals(last.head))) return true;
    this.#last = seen;
    return false;
  }

  /** Null unless this checkpoint is still the last one after the look. */
  #look(checkpoint: string | null): Sighting | null {
    if (checkpoint === null) return null;
    const seen = { checkpoint, file: fstatSync(this.#file), head: Buffer.alloc(COMPARED_BYTES) };
    readSync(this.#file, seen.head, 0, COMPARED_BYTES, 0);
    return this.#finishedCheckpoint() === checkpoint ? seen : null;
  }

  /** Names the last checkpoint. Null while one is under way. */
  #finishedCheckpoint(): string | null {
    const header = this.#header;
    readSync(this.#walIndex, header, 0, WAL_INDEX_HEADER_BYTES, 0);
    const copied = header.readUInt32LE(FRAMES_COPIED);
    if (copied !== header.readUInt32LE(FRAMES_ATTEMPTED)) return null;
    return `${header.toString('hex', SALT, SALT + 8)} ${copied}`;
  }
}

const descriptors = new Map<string, number>();

/** Stays open until its file is deleted: closing it would drop this process's POSIX locks on the file. */
function lastingDescriptor(path: string): number {
  for (const [identity, descriptor] of descriptors) {
    if (fstatSync(descriptor).nlink > 0) continue;
    closeSync(descriptor);
    descriptors.delete(identity);
  }
  const { dev, ino } = statSync(path, { bigint: true });
  const descriptor = descriptors.get(`${dev}:${ino}`) ?? openSync(path, 'r');
  descriptors.set(`${dev}:${ino}`, descriptor);
  return descriptor;
}
