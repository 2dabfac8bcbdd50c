import { readdirSync } from 'node:fs';
import type Database from 'better-sqlite3';
import { isBusy } from './busy.ts';
import type { LockFolder } from './lock-folder.ts';

const SLOT_COUNT = 256;
const SLOT_PREFIX = 'slot-';

export interface Slot {
  readonly file: string;
  /** The operating system frees the slot when this closes or its process dies. */
  readonly lock: Database.Database;
}

/** Takes the lowest free slot, so there are only as many files as there were providers at once. */
export function takeSlot(folder: LockFolder): Slot {
  for (let number = 0; number < SLOT_COUNT; number++) {
    const file = SLOT_PREFIX + number;
    try {
      return { file, lock: folder.hold(file) };
    } catch (error) {
      if (!isBusy(error)) throw error;
    }
  }
  throw new Error(`${SLOT_COUNT} stores already have this database open`);
}

/** Probes with a read lock, so that one probe cannot look like an owner to another. */
export function isSlotHeld(folder: LockFolder, file: string): boolean {
  const probe = folder.open(file);
  try {
    probe.pragma('schema_version');
    return false;
  } catch (error) {
    if (isBusy(error)) return true;
    throw error;
  } finally {
    probe.close();
  }
}

export function isAnySlotHeld(folder: LockFolder): boolean {
  return readdirSync(folder.path).some((file) => file.startsWith(SLOT_PREFIX) && isSlotHeld(folder, file));
}
